import type { ReactNode } from 'react';
import { ItemList } from '@/features/explorer/ItemList';
import { InspectorPane } from '@/features/inspector/InspectorPane';
import { ServersPane } from '@/features/servers/ServersPane';
import { ShareButton } from '@/features/share/ShareButton';
import { useText } from '@/state/language';
import type { Era } from '@/wire/events';
import { Columns } from './Columns';
import { EraSwitch } from './EraSwitch';
import { Workbench } from './Workbench';

/** Every pane, on the lab around it. `actions` are further ways to add a server. */
export function Playground({
  actions,
  onEra,
}: {
  actions?: ReactNode;
  onEra?: (era: Era) => void;
}): ReactNode {
  const text = useText().app;
  const work = (
    <Workbench panes={['chat', 'explore', 'code', 'settings']}>
      <EraSwitch onSwitch={onEra} />
      <ShareButton />
    </Workbench>
  );
  return (
    <>
      <h1 className="sr-only">{text.nav.play}</h1>
      <Columns
        first="work"
        columns={[
          {
            id: 'side',
            label: text.panes.servers,
            size: '240px',
            content: <ServersPane items={<ItemList />} actions={actions} />,
          },
          { id: 'work', label: text.panes.work, content: work },
          {
            id: 'wire',
            label: text.panes.wire,
            size: '38%',
            content: <InspectorPane compose pause compare clear code />,
          },
        ]}
      />
    </>
  );
}
