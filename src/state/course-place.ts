import { CARDS, CHAPTERS, type Card, type Chapter } from '@/course/course-map';
import { useProgress } from './progress';

export interface Place {
  /** Absent while the learner follows a path of their own. */
  chapter: Chapter | undefined;
  /** The lessons of that chapter or path. */
  siblings: Card[];
  previous: Card | undefined;
  next: Card | undefined;
}

/** Where a lesson stands among the others. */
export function usePlace(slug: string): Place {
  const path = useProgress((state) => state.path);
  const onPath = path?.includes(slug)
    ? path.flatMap((step) => CARDS.filter((card) => card.slug === step))
    : undefined;
  const chapter = onPath ? undefined : CHAPTERS.find(({ cards }) => cards.some((card) => card.slug === slug));
  const order = onPath ?? CARDS;
  const index = order.findIndex((card) => card.slug === slug);
  return {
    chapter,
    siblings: onPath ?? chapter?.cards ?? [],
    previous: order[index - 1],
    next: index < 0 ? undefined : order[index + 1],
  };
}
