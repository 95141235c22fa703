import { ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/Button';
import { Arrow, Caption, Party, useFigureText } from './parts';

const STEPS = [
  { beside: 'model', way: 'left', to: 'model', label: 'messages, tools' },
  { beside: 'model', way: 'right', to: 'host', label: 'tool_use' },
  { beside: 'server', way: 'right', to: 'server', label: 'tools/call' },
  { beside: 'server', way: 'left', to: 'host', label: 'result' },
  { beside: 'model', way: 'left', to: 'model', label: 'tool_result' },
  { beside: 'model', way: 'right', to: 'host', label: 'end_turn' },
] as const;

export default function LoopFigure(): ReactNode {
  const { parties, loop } = useFigureText();
  const [at, setAt] = useState(0);
  const { beside, way, to, label } = STEPS[at] ?? STEPS[0];
  const party = (kind: typeof to): ReactNode => (
    <Party kind={kind} lit={to === kind}>
      {parties[kind]}
    </Party>
  );
  const link = (side: typeof beside): ReactNode => (
    <Arrow {...(side === beside && { to: way, label })} className="pb-4" />
  );
  return (
    <>
      <div className="grid min-h-16 grid-cols-[auto_1fr_auto_1fr_auto] items-center">
        {party('model')}
        {link('model')}
        {party('host')}
        {link('server')}
        {party('server')}
      </div>
      <div aria-live="polite">
        <Caption>
          {at + 1}/{STEPS.length} · {loop.steps[at]}
        </Caption>
      </div>
      <Button size="small" icon={ArrowRight} onClick={() => setAt((at + 1) % STEPS.length)}>
        {loop.next}
      </Button>
    </>
  );
}
