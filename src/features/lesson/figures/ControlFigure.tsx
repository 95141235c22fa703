import { useState, type ReactNode } from 'react';
import { Tabs } from '@/ui/Tabs';
import { Arrow, Caption, Party, useFigureText } from './parts';

const KINDS = [
  { id: 'tool', owner: 'model', look: 'model', method: 'tools/call' },
  { id: 'resource', owner: 'app', look: 'host', method: 'resources/read' },
  { id: 'prompt', owner: 'user', look: 'user', method: 'prompts/get' },
] as const;

export default function ControlFigure(): ReactNode {
  const { parties, control } = useFigureText();
  const [chosen, choose] = useState<(typeof KINDS)[number]['id']>('tool');
  return (
    <>
      <Tabs
        label={control.label}
        tabs={KINDS.map(({ id }) => ({ id, label: control[id].name }))}
        selected={chosen}
        onSelect={choose}
      />
      <div className="mt-3 space-y-1.5">
        {KINDS.map(({ id, owner, look, method }) => (
          <div key={id} className="grid grid-cols-[5.5rem_1fr_5.5rem] items-center">
            <Party kind={look} lit={id === chosen}>
              {parties[owner]}
            </Party>
            <Arrow to={id === chosen ? 'right' : undefined} label={method} className="pb-4" />
            <Party kind="server" lit={id === chosen}>
              {control[id].name}
            </Party>
          </div>
        ))}
      </div>
      <Caption>
        <strong className="text-ink">{control[chosen].who}</strong> · {control[chosen].like}
      </Caption>
    </>
  );
}
