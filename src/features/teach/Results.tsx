import { Download, FileUp, Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { readLessonText } from '@/course/lesson-text';
import { addHandIns, clearGradebook, gradeOf, useGradebook } from '@/state/gradebook';
import { useLanguage, useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { Callout } from '@/ui/Callout';
import { download } from '@/ui/download';
import { Empty } from '@/ui/Empty';
import { FileButton } from '@/ui/FileButton';
import { useFileDrop } from '@/ui/use-file-drop';
import { useClassroomText } from '@/views/classroom-text';
import { Markdown } from '@/views/markdown/Markdown';
import { toCsv } from './csv';
import { GradeTable, passesIn } from './GradeTable';

const onDrop = ({ files }: DataTransfer): void => addHandIns([...files]);

function Remarks(): ReactNode {
  const text = useText();
  const words = useClassroomText().results;
  const language = useLanguage();
  const { remarks, students, lessons, grades } = useGradebook();
  const lines = [
    ...remarks.map((remark) =>
      remark.kind === 'unreadable' ? remark.message(text) : words[remark.kind](remark.file, remark.other),
    ),
    ...students.flatMap((student) =>
      lessons
        .filter((lesson) => gradeOf(grades, student, lesson)?.mark === 'stuck')
        .map(({ title }) => words.looping(student.handIn.name, title[language])),
    ),
  ];
  return (
    lines.length > 0 && (
      <Callout tone="warning" data-testid="remarks">
        <ul>
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      </Callout>
    )
  );
}

function HardestGoals(): ReactNode {
  const text = useClassroomText().results;
  const language = useLanguage();
  const { students, lessons, grades } = useGradebook();
  const counted = lessons.flatMap((lesson) =>
    lesson.plan.goals.map(({ id }) => ({
      lesson,
      id,
      count: students.filter((student) => gradeOf(grades, student, lesson)?.failures[id]).length,
    })),
  );
  const hardest = counted
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, 5);
  if (hardest.length === 0) return null;
  return (
    <section aria-label={text.hardest}>
      <h2 className="mb-2 text-base font-semibold">{text.hardest}</h2>
      <ol className="space-y-2">
        {hardest.map(({ lesson, id, count }) => (
          <li key={lesson.slug + id} className="flex gap-3">
            <span className="w-24 shrink-0 font-medium text-danger">{text.students(count)}</span>
            <div className="min-w-0">
              <p className="eyebrow">{lesson.title[language]}</p>
              <Markdown>{readLessonText(lesson.text[language]).goals[id]?.label ?? id}</Markdown>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

export default function Results(): ReactNode {
  const text = useClassroomText().results;
  const language = useLanguage();
  const { students, lessons, grades } = useGradebook();
  const holding = useFileDrop(onDrop);
  const table = students.map((student) => ({
    student,
    row: lessons.map((lesson) => gradeOf(grades, student, lesson)),
  }));
  const cells = table.flatMap(({ row }) => row);
  const graded = cells.filter(Boolean).length;
  const exportCsv = (): void => {
    const head = [text.student, text.file, text.total, ...lessons.map(({ title }) => title[language])];
    const rows = table.map(({ student, row }) => [
      student.handIn.name,
      student.file,
      passesIn(row),
      ...row.map((grade) => text.marks[grade?.mark ?? 'untouched']),
    ]);
    download('results.csv', new Blob([toCsv([head, ...rows])], { type: 'text/csv' }));
  };
  const chooser = (
    <FileButton icon={FileUp} multiple data-testid="open-hand-ins" onFiles={addHandIns}>
      {text.choose}
    </FileButton>
  );
  return (
    <div
      className={`space-y-5 rounded-xl ${holding ? 'outline-2 outline-offset-8 outline-host outline-dashed' : ''}`}
    >
      {students.length === 0 ? (
        <div className="h-64 rounded-2xl border-2 border-dashed">
          <Empty icon={Inbox} title={text.drop} actions={chooser} />
        </div>
      ) : (
        <div className="flex flex-wrap items-center gap-2">
          {chooser}
          <Button
            icon={Download}
            data-testid="export-csv"
            disabled={graded < cells.length}
            onClick={exportCsv}
          >
            {text.csv}
          </Button>
          <Button variant="quiet" onClick={clearGradebook}>
            {text.clear}
          </Button>
          {graded < cells.length && (
            <label className="ml-auto flex items-center gap-2 text-muted">
              {text.grading} <progress value={graded} max={cells.length} /> {graded}/{cells.length}
            </label>
          )}
        </div>
      )}
      <Remarks />
      {students.length > 0 && <GradeTable />}
      <HardestGoals />
    </div>
  );
}
