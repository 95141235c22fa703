import { use, type ReactNode } from 'react';
import { CourseMap } from '@/features/course-map/CourseMap';
import { Coursework } from '@/features/coursework/Coursework';
import { progressRestored } from '@/state/progress';
import { shownAtOnce } from '@/ui/lazy';

export default function LearnPage(): ReactNode {
  use(shownAtOnce(progressRestored));
  return (
    <CourseMap>
      <Coursework />
    </CourseMap>
  );
}
