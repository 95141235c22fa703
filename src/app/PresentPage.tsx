import { Presentation } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { Link } from 'wouter';
import { DEMOS, type DemoSource } from '@/course/demo';
import { Presenter } from '@/features/presenter/Presenter';
import { showOfDemo } from '@/state/demo-show';
import { LabContext } from '@/state/lab';
import { useText } from '@/state/language';
import { courseLesson } from '@/state/lesson-lab';
import { presentedTrace } from '@/state/show';
import { useOpened } from '@/state/use-opened';
import { buttonClass } from '@/ui/Button';
import { Empty } from '@/ui/Empty';
import { lazy, shownAtOnce } from '@/ui/lazy';
import { useClassroomText } from '@/views/classroom-text';
import { Guarded } from './Guarded';
import { NotFound } from './NotFound';

const EditorPane = lazy(() => import('@/features/editor/EditorPane'));

function Demo({ demo }: { demo: DemoSource }): ReactNode {
  const borrowed = demo.borrows === undefined ? undefined : use(shownAtOnce(courseLesson(demo.borrows)));
  const opened = useOpened(() => {
    const show = showOfDemo(demo, borrowed);
    return { show, lab: show.getState().lab };
  });
  return (
    opened && (
      <LabContext value={opened.lab}>
        <Presenter
          show={opened.show}
          editor={
            <Guarded>
              <EditorPane />
            </Guarded>
          }
        />
      </LabContext>
    )
  );
}

function RecordedTrace(): ReactNode {
  const { noTrace } = useClassroomText().present;
  const { inspect } = useText().app.nav;
  const { show } = presentedTrace.getState();
  if (show) return <Presenter show={show} editor={null} />;
  return (
    <Empty
      icon={Presentation}
      title={noTrace}
      actions={
        <Link href="/inspect" className={buttonClass()}>
          {inspect}
        </Link>
      }
    />
  );
}

export default function PresentPage({ params: { slug } }: { params: { slug: string } }): ReactNode {
  const demo = DEMOS.get(slug);
  if (demo) return <Demo key={slug} demo={demo} />;
  return slug === 'trace' ? <RecordedTrace /> : <NotFound />;
}
