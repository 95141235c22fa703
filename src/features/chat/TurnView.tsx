import { memo, type ReactNode } from 'react';
import type { Round, Turn } from '@/agent/conversation';
import { textsOf } from '@/agent/messages';
import { useChat } from '@/state/chat';
import { useText } from '@/state/language';
import { lazy, Suspense } from '@/ui/lazy';
import { CallCard } from './CallCard';
import { QuestionBubble } from './QuestionBubble';
import { Reply, type ReplyProps } from './Reply';
import { TurnFooter } from './TurnFooter';

const Adaptations = lazy(() => import('./Adaptations'));
const EndingNote = lazy(() => import('./EndingNote'));
const RetryNote = lazy(async () => ({ default: (await import('./EndingNote')).RetryNote }));

function replyOf({ model, content }: Round): ReplyProps {
  const thinking = content.map((block) => (block.type === 'thinking' ? block.thinking : '')).join('');
  return { model, text: textsOf(content).join('\n\n'), thinking };
}

export const TurnView = memo(function TurnView({ turn, isLast }: { turn: Turn; isLast: boolean }): ReactNode {
  const text = useText().chat;
  const { question, rounds, ending, adaptations } = turn;
  const draft = useChat((chat) => (ending ? undefined : chat.draft));
  const isAnswered = ending?.kind === 'answered' || ending?.kind === 'unscripted';
  // The draft takes the place that its round will have, so that nothing is drawn twice when it ends.
  const replies = [...rounds.map(replyOf), ...(draft ? [draft] : [])];
  const isWaiting = draft && !draft.text && !draft.retry && draft.model.kind !== 'you';
  return (
    <div data-testid="chat-turn" data-ending={ending?.kind} className="space-y-2.5">
      <QuestionBubble question={question} />
      <Suspense>{adaptations.length > 0 && <Adaptations adaptations={adaptations} />}</Suspense>
      {replies.map((reply, index) => (
        <div key={index} aria-busy={reply === draft} className="space-y-2 empty:hidden">
          <Reply {...reply} isAnswer={isAnswered && index === rounds.length - 1} />
          {rounds[index]?.calls.map((call) => (
            <CallCard key={call.id} call={call} />
          ))}
        </div>
      ))}
      {(isWaiting || (!ending && replies.length === 0)) && (
        <p className="flex items-center gap-2 text-xs text-muted">
          <span className="size-2 animate-pulse rounded-full bg-model" />
          {text.working}
        </p>
      )}
      <Suspense>
        {draft?.retry && <RetryNote retry={draft.retry} />}
        {ending && !isAnswered && <EndingNote ending={ending} />}
      </Suspense>
      {ending && <TurnFooter turn={turn} isLast={isLast} />}
    </div>
  );
});
