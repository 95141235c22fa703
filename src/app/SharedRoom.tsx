import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { SharedPlayground } from '@/course/sharing';
import { InspectorPane } from '@/features/inspector/InspectorPane';
import { LabContext, type Lab } from '@/state/lab';
import { useText } from '@/state/language';
import { notifyError } from '@/state/notices';
import { playground } from '@/state/playground';
import { copyShared, openSharedLab } from '@/state/shared-playground';
import { useOpened } from '@/state/use-opened';
import { Button } from '@/ui/Button';
import { useClassroomText } from '@/views/classroom-text';
import { Columns } from './Columns';
import { Playground } from './Playground';
import { Workbench } from './Workbench';

function Embedded(): ReactNode {
  const { panes } = useText().app;
  const { openApp } = useClassroomText().share;
  const work = (
    <Workbench chips panes={['chat', 'explore', 'code']}>
      <a
        href={location.href.replace('#/embed/', '#/open/')}
        target="_blank"
        rel="noreferrer"
        className="link truncate px-1 text-xs text-muted"
      >
        {openApp}
      </a>
    </Workbench>
  );
  return (
    <>
      <h1 className="sr-only">MCP Glassbox</h1>
      <Columns
        first="work"
        columns={[
          { id: 'work', label: panes.work, content: work },
          { id: 'wire', label: panes.wire, content: <InspectorPane pause code /> },
        ]}
      />
    </>
  );
}

function Banner({ lab }: { lab: Lab }): ReactNode {
  const text = useClassroomText().share;
  const [, navigate] = useLocation();
  return (
    <div className="flex shrink-0 flex-wrap items-center justify-center gap-x-3 border-b bg-host-soft px-3 py-1.5">
      {text.banner}
      <Button
        size="small"
        onClick={() => void copyShared(lab, playground).then(() => navigate('/play'), notifyError)}
      >
        {text.copy}
      </Button>
    </div>
  );
}

export function SharedRoom({
  shared,
  isEmbedded,
}: {
  shared: SharedPlayground;
  isEmbedded: boolean;
}): ReactNode {
  const opened = useOpened(() => ({ lab: openSharedLab(shared, isEmbedded) }));
  return (
    opened && (
      <LabContext value={opened.lab}>
        {isEmbedded ? (
          <Embedded />
        ) : (
          <>
            <Banner lab={opened.lab} />
            <Playground />
          </>
        )}
      </LabContext>
    )
  );
}
