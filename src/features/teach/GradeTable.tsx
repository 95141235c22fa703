import { Check, Ellipsis, Hourglass, Minus, WandSparkles, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Grade } from '@/course/grade-hand-in';
import type { Lesson } from '@/course/lesson';
import { readLessonText } from '@/course/lesson-text';
import { gradeOf, useGradebook, type Student } from '@/state/gradebook';
import { useLanguage, useText } from '@/state/language';
import { Callout } from '@/ui/Callout';
import { Dialog } from '@/ui/Dialog';
import { useClassroomText } from '@/views/classroom-text';
import { HighlightedCode } from '@/views/HighlightedCode';
import { LongText } from '@/views/json/LongText';
import { Markdown } from '@/views/markdown/Markdown';

const MARKS = {
  passed: [Check, 'bg-ok-soft text-ok'],
  solved: [WandSparkles, 'bg-warning-soft text-warning'],
  failed: [X, 'bg-danger-soft text-danger'],
  stuck: [Hourglass, 'bg-danger-soft text-danger'],
  untouched: [Minus, 'text-muted'],
} as const;

const LONGEST_COLOURED = 30_000;

interface Cell {
  student: Student;
  lesson: Lesson;
  grade: Grade;
}

export function passesIn(row: (Grade | undefined)[]): number {
  return row.filter((grade) => grade?.mark === 'passed' || grade?.mark === 'solved').length;
}

function Mark({ mark }: Pick<Grade, 'mark'>): ReactNode {
  const [Icon, look] = MARKS[mark];
  return (
    <span className={`inline-grid size-6 place-items-center rounded-md ${look}`}>
      <Icon aria-hidden size={14} />
    </span>
  );
}

function WorkDialog({
  cell: { student, lesson, grade },
  onClose,
}: {
  cell: Cell;
  onClose: () => void;
}): ReactNode {
  const text = useText();
  const { noCode } = useClassroomText().results;
  const language = useLanguage();
  const { goals } = readLessonText(lesson.text[language]);
  const files = Object.entries(student.handIn.work[lesson.slug]?.code ?? {}).flatMap(([project, own]) =>
    Object.entries(own).map(([path, code]) => [`${project}/${path}`, code] as const),
  );
  return (
    <Dialog
      wide
      title={`${student.handIn.name} · ${lesson.title[language]}`}
      closeLabel={text.common.close}
      onClose={onClose}
    >
      <div className="space-y-3">
        {Object.entries(grade.failures).map(([id, { reason }]) => (
          <Callout key={id} tone="error">
            <Markdown className="font-medium">{goals[id]?.label ?? id}</Markdown>
            {reason(text)}
          </Callout>
        ))}
        {files.length === 0 && <p className="text-muted">{noCode}</p>}
        {files.map(([path, code]) => (
          <section key={path}>
            <h3 className="eyebrow mb-1 font-mono">{path}</h3>
            <pre className="rounded-lg border bg-page p-3 font-mono text-xs/5 whitespace-pre-wrap wrap-anywhere">
              {code.length > LONGEST_COLOURED ? <LongText text={code} /> : <HighlightedCode code={code} />}
            </pre>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

export function GradeTable(): ReactNode {
  const text = useClassroomText().results;
  const language = useLanguage();
  const { students, lessons, grades } = useGradebook();
  const [opened, open] = useState<Cell>();
  const cellOf = (student: Student, lesson: Lesson): ReactNode => {
    const grade = gradeOf(grades, student, lesson);
    if (!grade)
      return <Ellipsis role="img" aria-label={text.grading} size={14} className="mx-auto text-muted" />;
    const label = text.marks[grade.mark];
    return (
      <button
        type="button"
        aria-label={label}
        title={label}
        className="block w-full"
        onClick={() => open({ student, lesson, grade })}
      >
        <Mark mark={grade.mark} />
      </button>
    );
  };
  return (
    <div>
      <div className="card overflow-x-auto">
        <table className="w-full text-center *:*:*:px-2 *:*:*:py-1.5">
          <thead className="border-b bg-surface align-bottom text-xs">
            <tr>
              <th scope="col" className="pl-4! text-left">
                {text.student}
              </th>
              <th scope="col">{text.total}</th>
              {lessons.map(({ slug, title }) => (
                <th key={slug} scope="col" className="min-w-20 font-medium">
                  {title[language]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="divide-y">
            {students.map((student) => (
              <tr key={student.id}>
                <th
                  scope="row"
                  title={student.file}
                  className="max-w-48 truncate pl-4! text-left font-medium"
                >
                  {student.handIn.name}
                </th>
                <td>
                  {passesIn(lessons.map((lesson) => gradeOf(grades, student, lesson)))}/{lessons.length}
                </td>
                {lessons.map((lesson) => (
                  <td key={lesson.slug}>{cellOf(student, lesson)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ul className="mt-2 flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
        {(Object.keys(MARKS) as Grade['mark'][]).map((mark) => (
          <li key={mark} className="flex items-center gap-1.5">
            <Mark mark={mark} />
            {text.marks[mark]}
          </li>
        ))}
      </ul>
      <p className="mt-1 text-xs text-muted">{text.reported}</p>
      {opened && <WorkDialog cell={opened} onClose={() => open(undefined)} />}
    </div>
  );
}
