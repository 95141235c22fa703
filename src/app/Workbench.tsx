import { createContext, use, useState, type ReactNode } from 'react';
import { Asks } from '@/features/asks/Asks';
import { ChatPane } from '@/features/chat/ChatPane';
import { SignIns } from '@/features/remote/SignIns';
import { focusOf, useFocus, type WorkPane } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { useProject } from '@/state/projects';
import { useRemote } from '@/state/remotes';
import { PaneHeader } from '@/ui/PaneHeader';
import { Split } from '@/ui/Split';
import { Tabs } from '@/ui/Tabs';
import { lazy } from '@/ui/lazy';
import { Guarded } from './Guarded';

const ConsolePane = lazy(() => import('@/features/console/ConsolePane'));
const EditorPane = lazy(() => import('@/features/editor/EditorPane'));
const ExplorerPane = lazy(() => import('@/features/explorer/ExplorerPane'));
const RemotePane = lazy(() => import('@/features/remote/RemotePane'));
const SettingsPane = lazy(() => import('@/features/files/SettingsPane'));

const ChipsContext = createContext(false);

function Explorer(): ReactNode {
  return <ExplorerPane chips={use(ChipsContext)} />;
}

const PANES: Record<WorkPane, ReactNode> = {
  chat: <ChatPane />,
  explore: <Explorer />,
  code: <EditorPane />,
  settings: <SettingsPane />,
};

/** A host program offers nothing to explore, so its console takes that place. */
function useIsHost(): boolean {
  return useProject(useFocus((focus) => focus.projectId))?.kind === 'host';
}

function Pane({ pane }: { pane: WorkPane }): ReactNode {
  const isConsole = useIsHost() && pane === 'explore';
  const remote = useRemote(useFocus((focus) => focus.projectId));
  const standIn = remote && (pane === 'code' || pane === 'settings') && <RemotePane remote={remote} />;
  return (
    <div className="flex min-h-0 flex-1 flex-col">
      <Guarded key={pane}>{isConsole ? <ConsolePane /> : standIn || PANES[pane]}</Guarded>
    </div>
  );
}

/** The editor, over a way to try what was typed: the whole loop on one screen. */
function CodeAndCompanion({ panes }: { panes: readonly WorkPane[] }): ReactNode {
  const text = useText();
  const lab = useLab();
  const isHost = useIsHost();
  const underServer = useFocus((focus) => focus.companion);
  const [underHost, setUnderHost] = useState<typeof underServer>('explore');
  const wanted = isHost ? underHost : underServer;
  const companions = (['explore', 'chat'] as const).filter(
    (pane) => panes.includes(pane) || (isHost && pane === 'explore'),
  );
  const companion = companions.includes(wanted) ? wanted : companions[0];
  const tabs = companions.map((id) => ({
    id,
    label: id === 'chat' ? text.app.panes.chat : text.app.panes[isHost ? 'console' : 'tryIt'],
  }));
  return (
    <Split
      direction="vertical"
      label={text.common.resize}
      parts={[
        { id: 'code', content: <Pane pane="code" /> },
        companion && {
          id: 'companion',
          size: '44%',
          content: (
            <>
              <PaneHeader className={tabs.length > 1 ? 'h-10!' : 'hidden'}>
                <Tabs
                  label={text.app.panes.tryIt}
                  tabs={tabs}
                  selected={companion}
                  onSelect={(id) => (isHost ? setUnderHost(id) : focusOf(lab).setState({ companion: id }))}
                />
              </PaneHeader>
              <Pane pane={companion} />
            </>
          ),
        },
      ]}
    />
  );
}

/** The middle column, where the user acts. `children` go at the end of its bar. */
export function Workbench({
  panes,
  chips = false,
  children,
}: {
  /** Lists what the servers offer in the explorer, on a page with no column for that. */
  chips?: boolean;
  panes: readonly WorkPane[];
  children?: ReactNode;
}): ReactNode {
  const text = useText().app.panes;
  const wanted = useFocus((focus) => focus.pane);
  const showPane = useFocus((focus) => focus.showPane);
  const pane = panes.includes(wanted) ? wanted : (panes[0] ?? wanted);
  const isHost = useIsHost();
  const tabs = panes.map((id) => ({
    id,
    label: text[isHost && id === 'explore' ? 'console' : id],
    testId: `show-${id}`,
  }));
  return (
    <>
      <PaneHeader className="max-sm:h-auto max-sm:flex-wrap max-sm:py-1.5">
        <Tabs label={text.work} tabs={tabs} selected={pane} onSelect={showPane} className="mr-auto" />
        <div className="flex shrink-0 items-center gap-[inherit] empty:hidden">{children}</div>
      </PaneHeader>
      <SignIns />
      <Asks />
      <ChipsContext value={chips}>
        {pane === 'code' ? <CodeAndCompanion panes={panes} /> : <Pane pane={pane} />}
      </ChipsContext>
    </>
  );
}
