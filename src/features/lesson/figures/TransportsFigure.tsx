import { useState, type ReactNode } from 'react';
import { Tabs } from '@/ui/Tabs';
import { Arrow, Caption, Party, useFigureText } from './parts';

const TRANSPORTS = ['stdio', 'http', 'sse'] as const;

export default function TransportsFigure(): ReactNode {
  const { parties, transports } = useFigureText();
  const [chosen, choose] = useState<(typeof TRANSPORTS)[number]>('http');
  const { out, back, note } = transports[chosen];
  return (
    <>
      <Tabs
        label={transports.label}
        tabs={TRANSPORTS.map((id) => ({ id, label: transports[id].name }))}
        selected={chosen}
        onSelect={choose}
      />
      <div className="mt-3 grid grid-cols-[auto_1fr_auto]">
        <Party kind="host">{parties.host}</Party>
        <div className="space-y-2 pb-2">
          <Arrow to="right" label={out} />
          <Arrow to="left" label={back} />
        </div>
        <Party kind="server">{parties.server}</Party>
      </div>
      <Caption>{note}</Caption>
    </>
  );
}
