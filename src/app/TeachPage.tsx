import type { ReactNode } from 'react';
import { DemoList } from '@/features/presenter/DemoList';
import { AssignmentMaker } from '@/features/teach/AssignmentMaker';
import { LabContext } from '@/state/lab';
import { playground } from '@/state/playground';
import { SectionPage } from '@/ui/SectionPage';
import { lazy } from '@/ui/lazy';
import { useClassroomText } from '@/views/classroom-text';
import { Guarded } from './Guarded';
import { NotFound } from './NotFound';

const LessonMaker = lazy(() => import('@/features/teach/LessonMaker'));
const Results = lazy(() => import('@/features/teach/Results'));

const SECTIONS = [
  { id: 'present', href: '/present', content: <DemoList /> },
  { id: 'assign', href: '/teach/assign', content: <AssignmentMaker /> },
  { id: 'results', href: '/teach/results', content: <Results /> },
  {
    id: 'write',
    href: '/teach/write',
    content: (
      <LabContext value={playground}>
        <LessonMaker />
      </LabContext>
    ),
  },
] as const;

export default function TeachPage({ section }: { section: string }): ReactNode {
  const text = useClassroomText();
  const shown = SECTIONS.find(({ id }) => id === section);
  if (!shown) return <NotFound />;
  return (
    <SectionPage
      sections={SECTIONS.map(({ id, href }) => ({ href, label: text.sections[id] }))}
      current={shown.href}
      intro={text.intros[shown.id]}
    >
      <Guarded>{shown.content}</Guarded>
    </SectionPage>
  );
}
