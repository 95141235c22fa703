import { RotateCcw, SendHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { lazy, Suspense } from '@/ui/lazy';

const LiveCall = lazy(() => import('./LiveCall'));

/** A question to send, and the place where its messages are drawn. It paints before the engine has loaded. */
export function FirstCall(): ReactNode {
  const text = useText().home;
  const [asked, setAsked] = useState(0);
  return (
    <section
      aria-label={text.demo}
      className="card flex h-136 flex-col overflow-hidden rounded-2xl shadow-popup"
    >
      <div className="flex items-center gap-3 border-b bg-surface py-3 pr-3 pl-5">
        <p className="min-w-0 flex-1 text-base font-medium">{text.question}</p>
        <Button
          variant={asked ? 'secondary' : 'primary'}
          size="large"
          icon={asked ? RotateCcw : SendHorizontal}
          data-testid="first-call"
          onClick={() => setAsked(asked + 1)}
        >
          {asked ? text.again : text.ask}
        </Button>
      </div>
      <Suspense>
        <LiveCall asked={asked} />
      </Suspense>
    </section>
  );
}
