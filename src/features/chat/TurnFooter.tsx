import { Braces, RotateCw, Sparkles, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Round, Turn } from '@/agent/conversation';
import { isInPage } from '@/agent/model';
import { grouped } from '@/i18n/numbers';
import { chatOf, useChat } from '@/state/chat';
import { useAccounts } from '@/state/keys';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { chooseModel } from '@/state/models';
import { Button } from '@/ui/Button';
import { useOpenDialog } from './dialog';
import { showModelRequest } from './show-in-trace';

function tokens(rounds: Round[], ...sides: ('input' | 'output')[]): string {
  const counts = rounds.flatMap(({ usage }) => sides.map((side) => usage?.[side] ?? 0));
  const isEstimate = rounds.some(({ model }) => isInPage(model.kind));
  return (isEstimate ? '≈' : '') + grouped(counts.reduce((sum, count) => sum + count, 0));
}

/** Counts only what a real model used, once there is any: an estimate is no part of a bill. */
function Total(): ReactNode {
  const text = useText().chat;
  const turns = useChat((chat) => chat.turns);
  const rounds = turns.flatMap((turn) => turn.rounds);
  const billed = rounds.filter(({ model }) => !isInPage(model.kind));
  return (
    turns.length > 1 && ` · ${text.total(tokens(billed.length > 0 ? billed : rounds, 'input', 'output'))}`
  );
}

function OtherModels({ turn }: { turn: Turn }): ReactNode {
  const text = useText().chat;
  const lab = useLab();
  const openDialog = useOpenDialog();
  const hasKey = useAccounts((accounts) => accounts.claude !== undefined);
  const { ask } = chatOf(lab).getState();
  const askClaude = (): void => {
    if (!hasKey) return openDialog('key');
    chooseModel(lab, 'claude');
    void ask(turn.question);
  };
  return (
    <div className="flex flex-wrap gap-1.5">
      {!lab.keyless && (
        <Button icon={Sparkles} onClick={askClaude}>
          {text.useClaude}
        </Button>
      )}
      <Button icon={UserRound} onClick={() => void ask(turn.question, 'you')}>
        {text.models.you}
      </Button>
    </div>
  );
}

export function TurnFooter({ turn, isLast }: { turn: Turn; isLast: boolean }): ReactNode {
  const text = useText().chat;
  const lab = useLab();
  const { ending, rounds, question } = turn;
  const exchange = (ending?.kind === 'failed' && ending.exchange) || rounds.at(-1)?.exchange;
  const counted = rounds.filter((round) => round.usage);
  return (
    <>
      {isLast && ending?.kind === 'unscripted' && <OtherModels turn={turn} />}
      <div aria-live="off" className="-mt-1 -ml-2 flex flex-wrap items-center">
        <Button
          variant="quiet"
          size="small"
          icon={RotateCw}
          onClick={() => void chatOf(lab).getState().ask(question)}
        >
          {text.askAgain}
        </Button>
        {exchange && (
          <Button variant="quiet" size="small" icon={Braces} onClick={() => showModelRequest(lab, exchange)}>
            {text.exactRequest}
          </Button>
        )}
        {counted[0] && (
          <span
            data-testid="chat-tokens"
            title={isInPage(counted[0].model.kind) ? text.estimated : undefined}
            className="ml-auto pl-2 text-2xs text-muted"
          >
            {text.tokens(tokens(counted, 'input'), tokens(counted, 'output'))}
            {isLast && <Total />}
          </span>
        )}
      </div>
    </>
  );
}
