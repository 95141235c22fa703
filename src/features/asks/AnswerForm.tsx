import type { ReactNode } from 'react';
import type { WaitingAsk } from '@/state/asks';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { useAskText } from './text';

interface AnswerFormProps {
  waiting: WaitingAsk;
  /** The label of the button that submits. Without one, the question can only be declined. */
  accept?: string;
  onAccept: () => void;
  children: ReactNode;
}

export function AnswerForm({
  waiting: { ask, answer, decline },
  accept,
  onAccept,
  children,
}: AnswerFormProps): ReactNode {
  const text = useAskText();
  const { cancel } = useText().common;
  return (
    <form
      noValidate
      className="space-y-2.5 wrap-anywhere"
      onSubmit={(event) => {
        event.preventDefault();
        onAccept();
      }}
    >
      {children}
      <div className="flex flex-wrap gap-1.5">
        {accept && (
          <Button type="submit" variant="primary" data-testid="ask-accept">
            {accept}
          </Button>
        )}
        <Button data-testid="ask-decline" onClick={decline}>
          {text.decline}
        </Button>
        {ask.method === 'elicitation/create' && (
          <Button variant="quiet" onClick={() => answer({ action: 'cancel' })}>
            {cancel}
          </Button>
        )}
      </div>
    </form>
  );
}
