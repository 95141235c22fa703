import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight, LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { usePlace } from '@/state/course-place';
import { useLanguage, useText } from '@/state/language';
import { useProgress } from '@/state/progress';
import { buttonClass } from '@/ui/Button';
import { PaneHeader } from '@/ui/PaneHeader';

const ICON_LINK = clsx(buttonClass({ variant: 'quiet', size: 'small' }), 'aspect-square px-0!');

export function LessonHeader({ slug }: { slug: string }): ReactNode {
  const text = useText().course;
  const language = useLanguage();
  const lessons = useProgress((state) => state.lessons);
  const { chapter, siblings, previous, next } = usePlace(slug);
  const heading = chapter
    ? [chapter.number, chapter.title[language]].filter(Boolean).join('. ')
    : text.yourPath;
  const index = siblings.findIndex((card) => card.slug === slug);
  return (
    <PaneHeader className="@container gap-1!">
      <Link href="/learn" aria-label={text.map} title={text.map} className={ICON_LINK}>
        <LayoutGrid aria-hidden size={14} />
      </Link>
      {index >= 0 && (
        <>
          <span className="truncate font-semibold">{heading}</span>
          <span className="mr-auto ml-1 shrink-0 text-xs text-muted">
            {text.position(index + 1, siblings.length)}
          </span>
          <span
            aria-hidden
            className={clsx('mr-1 flex shrink-0 gap-1 @max-sm:hidden', siblings.length > 10 && 'hidden')}
          >
            {siblings.map((card) => (
              <span
                key={card.slug}
                className={clsx(
                  'h-1.5 rounded-full',
                  card.slug === slug ? 'w-4' : 'w-1.5',
                  lessons[card.slug]?.passed ? 'bg-ok' : card.slug === slug ? 'bg-ink' : 'bg-line-strong',
                )}
              />
            ))}
          </span>
        </>
      )}
      {previous && (
        <Link
          href={`/learn/${previous.slug}`}
          aria-label={text.previous}
          title={previous.title[language]}
          className={ICON_LINK}
        >
          <ChevronLeft aria-hidden size={15} />
        </Link>
      )}
      {next && (
        <Link
          href={`/learn/${next.slug}`}
          aria-label={text.next}
          title={next.title[language]}
          className={ICON_LINK}
        >
          <ChevronRight aria-hidden size={15} />
        </Link>
      )}
    </PaneHeader>
  );
}
