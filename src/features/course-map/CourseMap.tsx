import { clsx } from 'clsx';
import { ArrowRight, Bug, Check, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { CARDS, CHAPTERS, QUICK_PATH, type Card, type Chapter } from '@/course/course-map';
import { useLanguage, useText } from '@/state/language';
import { followPath, useProgress } from '@/state/progress';
import { buttonClass } from '@/ui/Button';

function usePassed(): (card: Card) => boolean {
  const lessons = useProgress((state) => state.lessons);
  return ({ slug }) => lessons[slug]?.passed === true;
}

function LessonLink({ card }: { card: Card }): ReactNode {
  const text = useText().course;
  const language = useLanguage();
  const passed = usePassed()(card);
  return (
    <li>
      <Link
        href={`/learn/${card.slug}`}
        data-testid="lesson-link"
        onClick={() => followPath(undefined)}
        className="flex h-full gap-3 rounded-xl px-3 py-2.5 transition-colors hover:bg-sunken"
      >
        <span
          className={clsx(
            'mt-0.5 grid size-5 shrink-0 place-items-center rounded-full',
            passed ? 'bg-ok text-page' : 'border-[1.5px] border-line-strong',
          )}
        >
          {passed && <Check role="img" aria-label={text.passed} size={13} strokeWidth={3} />}
        </span>
        <span className="min-w-0 flex-1">
          <span className="block text-base/6 font-medium">{card.title[language]}</span>
          <span className="block text-muted">{card.summary[language]}</span>
        </span>
        <span className="mt-1 shrink-0 text-xs text-muted">{text.minutes(card.minutes)}</span>
      </Link>
    </li>
  );
}

function ChapterSection({ chapter }: { chapter: Chapter }): ReactNode {
  const text = useText().course;
  const language = useLanguage();
  const passed = chapter.cards.filter(usePassed()).length;
  return (
    <section className="grid gap-x-8 gap-y-3 border-t py-7 lg:grid-cols-[15rem_1fr]">
      <div>
        <h2 className="flex items-center gap-2.5 text-lg font-semibold tracking-tight">
          <span className="grid size-7 shrink-0 place-items-center rounded-lg bg-host-soft text-sm text-host">
            {chapter.number ?? <Bug aria-hidden size={15} />}
          </span>
          {chapter.title[language]}
        </h2>
        <p className="mt-2 text-muted">{chapter.summary[language]}</p>
        <p className="mt-2 text-xs text-muted">{text.passedOf(passed, chapter.cards.length)}</p>
      </div>
      <ol className="grid content-start gap-x-2 max-lg:-mx-3 md:grid-cols-2 lg:-mt-2">
        {chapter.cards.map((card) => (
          <LessonLink key={card.slug} card={card} />
        ))}
      </ol>
    </section>
  );
}

function QuickPath(): ReactNode {
  const text = useText().course;
  const language = useLanguage();
  const isPassed = usePassed();
  const next = QUICK_PATH.find((card) => !isPassed(card)) ?? QUICK_PATH[0];
  return (
    <section className="card bg-surface p-5">
      <h2 className="flex items-center gap-2 text-base font-semibold">
        <Zap aria-hidden size={16} className="text-host" />
        {text.quickPath}
      </h2>
      <p className="text-muted">{text.quickPathHelp}</p>
      <ol className="my-3 list-inside list-decimal gap-6 marker:text-muted sm:columns-2">
        {QUICK_PATH.map((card) => (
          <li
            key={card.slug}
            className={clsx('truncate py-0.5', isPassed(card) && 'text-muted line-through')}
          >
            {card.title[language]}
          </li>
        ))}
      </ol>
      <Link
        href={`/learn/${next?.slug}`}
        onClick={() => followPath(QUICK_PATH.map(({ slug }) => slug))}
        className={buttonClass()}
      >
        {text.startQuickPath}
      </Link>
    </section>
  );
}

/** `children` go under the heading. */
export function CourseMap({ children }: { children?: ReactNode }): ReactNode {
  const text = useText().course;
  const language = useLanguage();
  const isPassed = usePassed();
  const passed = CARDS.filter(isPassed).length;
  // After the furthest lesson passed, or else the first gap.
  const next = CARDS[CARDS.findLastIndex(isPassed) + 1] ?? CARDS.find((card) => !isPassed(card));
  return (
    <div className="overflow-y-auto">
      <div className="mx-auto max-w-6xl px-5 pb-12 md:px-8">
        <div className="grid items-center gap-8 py-10 lg:grid-cols-2">
          <div>
            <h1 className="text-4xl font-semibold tracking-tight">{text.title}</h1>
            <p className="mt-3 max-w-md text-base text-muted">{text.intro}</p>
            <div className="mt-5 flex flex-wrap items-center gap-x-5 gap-y-3">
              {next && (
                <Link
                  href={`/learn/${next.slug}`}
                  onClick={() => followPath(undefined)}
                  className={clsx(buttonClass({ variant: 'primary', size: 'large' }), 'max-w-full')}
                >
                  <span className="truncate">
                    {passed === 0 ? text.start : text.continueWith(next.title[language])}
                  </span>
                  <ArrowRight aria-hidden size={17} />
                </Link>
              )}
              <p className="text-xs text-muted">
                {text.passedOf(passed, CARDS.length)}
                <span className="mt-1 block h-1.5 w-32 overflow-hidden rounded-full bg-sunken">
                  <span
                    className="block h-full rounded-full bg-ok"
                    style={{ width: `${(100 * passed) / CARDS.length}%` }}
                  />
                </span>
              </p>
            </div>
          </div>
          <QuickPath />
        </div>
        {children}
        {CHAPTERS.map((chapter) => (
          <ChapterSection key={chapter.title.en} chapter={chapter} />
        ))}
      </div>
    </div>
  );
}
