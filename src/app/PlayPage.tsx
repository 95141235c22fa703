import { useEffect, type ReactNode } from 'react';
import { ItemList } from '@/features/explorer/ItemList';
import { InspectorPane } from '@/features/inspector/InspectorPane';
import { ConnectButton } from '@/features/remote/ConnectButton';
import { ServersPane } from '@/features/servers/ServersPane';
import { LabContext } from '@/state/lab';
import { useText } from '@/state/language';
import { openLab, openRemotes } from '@/state/open-lab';
import { playground } from '@/state/playground';
import { setPreference } from '@/state/preferences';
import { Columns } from './Columns';
import { EraSwitch } from './EraSwitch';
import { Workbench } from './Workbench';

export default function PlayPage(): ReactNode {
  const text = useText().app;
  useEffect(() => {
    void openLab(playground);
    openRemotes(playground);
  }, []);
  const work = (
    <Workbench panes={['chat', 'explore', 'code', 'settings']}>
      <EraSwitch onSwitch={(era) => setPreference({ era })} />
    </Workbench>
  );
  return (
    <LabContext value={playground}>
      <h1 className="sr-only">{text.nav.play}</h1>
      <Columns
        first="work"
        columns={[
          {
            id: 'side',
            label: text.panes.servers,
            size: '240px',
            content: <ServersPane items={<ItemList />} actions={<ConnectButton />} />,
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
    </LabContext>
  );
}
