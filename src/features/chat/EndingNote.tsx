import type { ReactNode } from 'react';
import type { Ending } from '@/agent/conversation';
import type { Retry } from '@/agent/exchange';
import { isInPage, type Failure, type ModelKind } from '@/agent/model';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { Callout } from '@/ui/Callout';
import { LongText } from '@/views/json/LongText';
import { useOpenDialog } from './dialog';
import { usePanelText } from '@/views/panel-text';

const ABOUT_THE_ACCOUNT: Failure['reason'][] = ['key', 'browser', 'credit', 'permission'];

interface FailureNoteProps {
  failure: Failure;
  model: ModelKind;
  /** Without the API's words and the button. */
  brief?: boolean;
  className?: string;
}

export function FailureNote({ failure, model, brief, className }: FailureNoteProps): ReactNode {
  const { chat } = useText();
  const text = usePanelText();
  const openDialog = useOpenDialog();
  const { keyless } = useLab();
  const { reason, status, detail } = failure;
  const [title, cure] = text.failures[reason];
  const hasCure =
    !brief && !keyless && !isInPage(model) && (model === 'openai' || ABOUT_THE_ACCOUNT.includes(reason));
  const action = hasCure && (
    <Button size="small" onClick={() => openDialog(model === 'claude' ? 'key' : 'endpoint')}>
      {model === 'claude' ? chat.apiKey : chat.endpoint}
    </Button>
  );
  return (
    <Callout
      tone="error"
      title={title}
      actions={action}
      data-testid={brief ? 'account-error' : 'chat-error'}
      data-reason={reason}
      className={className}
    >
      {model === 'openai' && reason === 'offline' ? text.endpointOffline : cure}
      {!brief && (
        <p className="mt-1 font-mono text-xs text-muted">
          {status} <LongText text={detail} first={600} />
        </p>
      )}
    </Callout>
  );
}

export function RetryNote({ retry: { failure, waitMs, attempt, of } }: { retry: Retry }): ReactNode {
  const text = usePanelText();
  return (
    <Callout tone="warning" title={text.failures[failure.reason][0]} data-testid="chat-retry">
      {text.retry(Math.ceil(waitMs / 1000), attempt, of)}
    </Callout>
  );
}

/** Why a turn ended without an answer, and what to do about it. */
export default function EndingNote({ ending }: { ending: Ending }): ReactNode {
  const { chat } = useText();
  const text = usePanelText().endings;
  const openDialog = useOpenDialog();
  if (ending.kind === 'answered' || ending.kind === 'unscripted') return null;
  if (ending.kind === 'failed') return <FailureNote failure={ending.failure} model={ending.model} />;
  if (ending.kind === 'stopped') return <p className="text-xs text-muted">{text.stopped}</p>;
  const action = ending.kind === 'roundLimit' && (
    <Button size="small" onClick={() => openDialog('settings')}>
      {chat.settings}
    </Button>
  );
  return (
    <Callout tone="warning" actions={action}>
      {text[ending.kind]}
      {ending.kind === 'refused' && <p className="mt-1 font-mono text-xs text-muted">{ending.detail}</p>}
    </Callout>
  );
}
