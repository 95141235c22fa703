import * as z from 'zod';
import { create } from 'zustand';
import { mergeProgress, NO_PROGRESS, progressSchema, type Progress } from '@/workspace/progress';
import { Shelf } from '@/workspace/shelf';

interface ProgressState {
  /** By slug. */
  lessons: Record<string, Progress>;
  /** The slugs that Next goes through, when the learner follows a shorter path than the whole course. */
  path: string[] | undefined;
}

export const useProgress = create<ProgressState>(() => ({ lessons: {}, path: undefined }));

function put(slug: string, progress: Progress = NO_PROGRESS): void {
  useProgress.setState(({ lessons }) => ({ lessons: { ...lessons, [slug]: progress } }));
}

const progressShelf = new Shelf('progress', progressSchema, {
  onChange: put,
  resolve: (slug, mine, theirs) => ({ [slug]: mergeProgress(mine, theirs) }),
});
const pathShelf = new Shelf('path', z.array(z.string()), {
  onChange: (_key, path) => useProgress.setState({ path }),
});

export const progressRestored: Promise<void> = Promise.all([
  progressShelf.readAll(),
  pathShelf.readAll(),
]).then(([lessons, paths]) =>
  useProgress.setState((now) => ({
    lessons: Object.fromEntries(lessons),
    path: now.path ?? paths.get('current'),
  })),
);

export function progressIn(slug: string): Progress {
  return useProgress.getState().lessons[slug] ?? NO_PROGRESS;
}

export function useLessonProgress(slug: string): Progress {
  return useProgress(({ lessons }) => lessons[slug] ?? NO_PROGRESS);
}

export function changeProgress(slug: string, change: Partial<Progress>): void {
  const progress = { ...progressIn(slug), ...change };
  if (JSON.stringify(progress) === JSON.stringify(progressIn(slug))) return;
  put(slug, progress);
  void progressShelf.write(slug, progress);
}

export function followPath(path: string[] | undefined): void {
  useProgress.setState({ path });
  void pathShelf.write('current', path);
}
