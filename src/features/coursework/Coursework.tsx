import { Check, Download, FileUp } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { Link } from 'wouter';
import { CARDS } from '@/course/course-map';
import { HAND_IN } from '@/course/sharing';
import type { Localized } from '@/i18n/catalogue';
import { collectHandIn, courseworkRestored, useCoursework } from '@/state/coursework';
import { useLanguage, useText } from '@/state/language';
import { notifyError } from '@/state/notices';
import { followPath, useProgress } from '@/state/progress';
import { Button, buttonClass } from '@/ui/Button';
import { download } from '@/ui/download';
import { Labelled } from '@/ui/Labelled';
import { shownAtOnce } from '@/ui/lazy';
import { useClassroomText } from '@/views/classroom-text';
import { toFile } from '@/workspace/parcel';

function Lessons({
  heading,
  lessons,
}: {
  heading: string;
  lessons: { slug: string; title: Localized }[];
}): ReactNode {
  const text = useText().course;
  const language = useLanguage();
  const progress = useProgress((state) => state.lessons);
  if (lessons.length === 0) return null;
  return (
    <div>
      <h2 className="text-lg font-semibold wrap-anywhere">{heading}</h2>
      <ul className="mt-2 flex flex-wrap gap-1.5">
        {lessons.map(({ slug, title }) => (
          <li key={slug} className="max-w-full">
            <Link
              href={`/learn/${slug}`}
              onClick={() => followPath(lessons.map((lesson) => lesson.slug))}
              className={`${buttonClass()} max-w-full`}
            >
              {progress[slug]?.passed && (
                <Check role="img" aria-label={text.passed} size={14} strokeWidth={3} className="text-ok" />
              )}
              <span className="truncate">{title[language]}</span>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

async function handIn(form: HTMLFormElement): Promise<void> {
  const name = (new FormData(form).get('name') as string).trim();
  const file = toFile(HAND_IN, await collectHandIn(name), name);
  download(file.name, file);
}

function HandInForm(): ReactNode {
  const text = useClassroomText().assignment;
  return (
    <form
      className="flex flex-wrap items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        handIn(event.currentTarget).catch(notifyError);
      }}
    >
      <Labelled label={text.name}>
        <input name="name" required pattern=".*\S.*" maxLength={200} autoComplete="off" className="field" />
      </Labelled>
      <Button type="submit" icon={Download}>
        {text.handIn}
      </Button>
      <p className="w-full text-xs text-muted">{text.handInHelp}</p>
    </form>
  );
}

/** What a teacher has set, and the way to hand work in. */
export function Coursework(): ReactNode {
  use(shownAtOnce(courseworkRestored));
  const text = useClassroomText().assignment;
  const { course } = useText();
  const { assignment, lessons } = useCoursework();
  const own = Object.entries(lessons).map(([slug, { title }]) => ({ slug, title }));
  const openShared = (
    <Link href="/open" className="link inline-flex items-center gap-1.5 text-muted">
      <FileUp aria-hidden size={13} />
      {course.openShared}
    </Link>
  );
  if (!assignment && own.length === 0) {
    return (
      <div className="mb-6 flex flex-wrap items-start gap-x-6 gap-y-2">
        <details>
          <summary className="text-muted">{text.handIn}</summary>
          <div className="pt-2">
            <HandInForm />
          </div>
        </details>
        {openShared}
      </div>
    );
  }
  return (
    <section className="card mb-8 space-y-4 border-host/30 bg-host-soft p-5">
      {assignment && (
        <Lessons
          heading={assignment.title || text.untitled}
          lessons={assignment.lessons.flatMap((slug) => CARDS.filter((card) => card.slug === slug))}
        />
      )}
      <Lessons heading={text.fromTeacher} lessons={own} />
      <HandInForm />
      {openShared}
    </section>
  );
}
