import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useChat } from '@/state/chat';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { labModelOf } from '@/state/models';
import { Button } from '@/ui/Button';
import { lazy, Suspense } from '@/ui/lazy';
import { QuestionBubble } from './QuestionBubble';
import { TurnView } from './TurnView';

const BeTheModel = lazy(() => import('./human/BeTheModel'));

/** Only the latest turns are drawn, so that a long conversation costs no more than a short one. */
const TURNS_AT_ONCE = 20;

export function Transcript(): ReactNode {
  const text = useText().chat;
  const turns = useChat((chat) => chat.turns);
  const queue = useChat((chat) => chat.queue);
  const asked = useStore(labModelOf(useLab()), ({ waiting }) => waiting[0]);
  const [count, setCount] = useState(TURNS_AT_ONCE);
  const scroller = useRef<HTMLDivElement>(null);
  const last = turns.at(-1);
  useEffect(() => {
    scroller.current?.scrollTo({ top: 0 });
  }, [last?.id]);

  // A reversed column starts at its end and stays there as it grows, with no measuring.
  return (
    <div ref={scroller} className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto">
      <div className="mx-auto mb-auto w-full max-w-3xl space-y-5 px-5 pt-5 pb-2">
        {turns.length > count && (
          <Button size="small" className="mx-auto flex!" onClick={() => setCount(count + TURNS_AT_ONCE)}>
            {text.earlier(turns.length - count)}
          </Button>
        )}
        <div role="log" aria-label={text.conversation} className="space-y-6">
          {turns.slice(-count).map((turn) => (
            <TurnView key={turn.id} turn={turn} isLast={turn === last} />
          ))}
        </div>
        <Suspense>{asked && <BeTheModel key={asked.id} asked={asked} />}</Suspense>
        {queue.slice(1).map((question, index) => (
          <div key={index}>
            <QuestionBubble question={question} />
            <p className="mt-1 text-right text-2xs text-muted">{text.queued}</p>
          </div>
        ))}
      </div>
    </div>
  );
}
