import { use, useEffect, type ReactNode } from 'react';
import { usePlace } from '@/state/course-place';
import { courseLesson, isShared } from '@/state/lesson-lab';
import { shownAtOnce } from '@/ui/lazy';
import { LessonRoom } from './LessonRoom';
import { NotFound } from './NotFound';

export default function LessonPage({ params: { slug } }: { params: { slug: string } }): ReactNode {
  const lesson = use(shownAtOnce(courseLesson(slug)));
  const next = usePlace(slug).next?.slug;
  useEffect(() => {
    // A failure here shows when the learner gets there.
    if (next) courseLesson(next).catch(() => undefined);
  }, [next]);
  return lesson ? (
    <LessonRoom key={slug} lesson={lesson} origin={isShared(slug) ? 'link' : 'built-in'} />
  ) : (
    <NotFound />
  );
}
