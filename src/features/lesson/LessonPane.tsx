import { ArrowRight, ExternalLink, Lightbulb } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useStore } from 'zustand';
import { readLessonText } from '@/course/lesson-text';
import { usePlace } from '@/state/course-place';
import { useLanguage, useText } from '@/state/language';
import type { LessonRun } from '@/state/lesson-run';
import { changeProgress, useLessonProgress } from '@/state/progress';
import { Button, buttonClass } from '@/ui/Button';
import { Goals } from './Goals';
import { LessonActions } from './LessonActions';
import { LessonHeader } from './LessonHeader';
import { LessonMarkdown } from './LessonMarkdown';

const STATUS_LOOKS = {
  todo: 'text-muted',
  checking: 'text-muted',
  failed: 'font-medium text-danger',
  passed: 'font-medium text-ok',
};

export function LessonPane({ run }: { run: LessonRun }): ReactNode {
  const words = useText();
  const text = words.course;
  const language = useLanguage();
  const { lesson, busy, failures, undo, check } = useStore(run);
  const { slug } = lesson;
  const { passed, hintsShown } = useLessonProgress(slug);
  const { next } = usePlace(slug);
  const wording = useMemo(() => readLessonText(lesson.text[language]), [lesson, language]);
  const failed = Object.keys(failures).length > 0;
  const status = busy ? 'checking' : passed ? 'passed' : failed ? 'failed' : 'todo';

  // Brings each new hint, failure or pass into view, but opens at the top.
  const end = useRef<HTMLDivElement>(null);
  const news = `${hintsShown} ${failed && !busy} ${passed}`;
  const shownNews = useRef(news);
  useEffect(() => {
    if (shownNews.current !== news) end.current?.scrollIntoView({ block: 'nearest' });
    shownNews.current = news;
  }, [news]);

  return (
    <div className="flex min-h-0 flex-1 flex-col bg-surface">
      <LessonHeader slug={slug} />
      <div className="min-h-0 flex-1 overflow-y-auto">
        <article className="mx-auto max-w-2xl space-y-4 px-6 pt-7 pb-5">
          <h1 className="text-2xl/8 font-semibold tracking-tight text-balance">{lesson.title[language]}</h1>
          <LessonMarkdown className="text-base">{wording.body}</LessonMarkdown>
          <Goals run={run} wordings={wording.goals} />
          <div ref={end} aria-live="polite" className="scroll-mb-5 space-y-3">
            {wording.hints.slice(0, passed ? 0 : hintsShown).map((hint, index) => (
              <div
                key={hint}
                className="animate-rise rounded-xl border border-warning/25 bg-warning-soft px-4 py-3"
              >
                <p className="mb-0.5 text-xs font-medium text-warning">
                  {text.hintNumber(index + 1, wording.hints.length)}
                </p>
                <LessonMarkdown>{hint}</LessonMarkdown>
              </div>
            ))}
            {passed && wording.takeaway && (
              <div className="animate-rise rounded-xl border border-ok/25 bg-ok-soft px-4 py-3">
                <p className="mb-0.5 text-xs font-medium text-ok">{text.takeaway}</p>
                <LessonMarkdown className="text-base font-medium">{wording.takeaway}</LessonMarkdown>
              </div>
            )}
          </div>
          {passed && wording.more && <LessonMarkdown className="text-base">{wording.more}</LessonMarkdown>}
          {lesson.plan.spec && (
            <a
              href={lesson.plan.spec}
              target="_blank"
              rel="noreferrer"
              className="link inline-flex items-center gap-1.5 text-muted"
            >
              {text.spec}
              <ExternalLink aria-hidden size={13} />
            </a>
          )}
        </article>
      </div>
      <footer className="shrink-0 border-t px-3 pt-1.5 pb-2.5">
        <div className="mb-1.5 flex justify-between gap-3 px-0.5 text-xs">
          <p role="status" data-testid="lesson-status" data-state={status} className={STATUS_LOOKS[status]}>
            {text.status[status]}
          </p>
          {undo && !busy && (
            <p className="text-muted">
              {undo.message(words)}{' '}
              <button type="button" onClick={undo.run} className="link font-medium text-ink">
                {words.common.undo}
              </button>
            </p>
          )}
        </div>
        <div className="flex flex-wrap items-center gap-1.5">
          <Button
            icon={Lightbulb}
            disabled={passed || hintsShown >= wording.hints.length}
            onClick={() => changeProgress(slug, { hintsShown: hintsShown + 1 })}
            className="px-2.5!"
          >
            {text.hint}
          </Button>
          <LessonActions run={run} />
          <span className="flex-1" />
          {passed ? (
            <Link
              href={next ? `/learn/${next.slug}` : '/learn'}
              className={buttonClass({ variant: 'primary' })}
            >
              {next ? text.next : text.backToMap}
              <ArrowRight aria-hidden size={14} />
            </Link>
          ) : (
            <Button
              variant="primary"
              data-testid="lesson-check"
              aria-busy={busy}
              onClick={() => void (busy || check())}
            >
              {text.check}
            </Button>
          )}
        </div>
      </footer>
    </div>
  );
}
