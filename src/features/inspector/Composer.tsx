import { Send, X } from 'lucide-react';
import { useRef, useState, type FormEvent, type ReactNode } from 'react';
import { EMPTY_LISTING } from '@/host/listing';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { notifyError } from '@/state/notices';
import { sendRaw } from '@/state/send-raw';
import { Button, IconButton } from '@/ui/Button';
import { PaneHeader } from '@/ui/PaneHeader';
import { describe } from '@/wire/describe';
import type { Entry } from '@/wire/entry';
import { dig, tryParse } from '@/wire/json';
import { withValue } from '@/wire/json-text';
import type { Method } from '@/wire/notes/methods';
import { Choice } from './Choice';
import { methodsFor, templateText } from './drafts';
import { useToolText } from './long-text';
import { MessageBox } from './MessageBox';
import { useRunning } from './use-running';
import { select, useView, viewOf, type Draft } from './view';

type Outcome = 'waiting' | 'silence' | Entry;

export default function Composer(): ReactNode {
  const text = useText();
  const words = useToolText().compose;
  const lab = useLab();
  const draft = useView((view) => view.draft);
  const { options, id, server } = useRunning(draft.projectId);
  const [outcome, setOutcome] = useState<Outcome>();
  const sendings = useRef(0);
  const era = server?.connection?.era ?? lab.era;
  const freshId = (): string => server?.connection?.tap.ids[draft.from].fresh() ?? 'hand-1';
  const template = (method: Method): string =>
    templateText(method, era, freshId(), server?.listing ?? EMPTY_LISTING);
  const message = draft.text ?? template('tools/list');
  const change = (changed: Partial<Draft>): void =>
    viewOf(lab).setState((view) => ({ draft: { ...view.draft, ...changed } }));

  const onSent = (sent: Entry): void => {
    viewOf(lab).setState({ following: true });
    select(lab, sent.index);
    // The next press of Send should not repeat an id that the composer itself chose.
    const current = viewOf(lab).getState().draft.text ?? message;
    if (
      dig(tryParse(current), 'id') !== sent.id ||
      !/^hand-\d+$/.test(typeof sent.id === 'string' ? sent.id : '')
    )
      return;
    change({ text: withValue(current, ['id'], freshId()) });
  };
  const send = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (id === undefined) return;
    const sending = ++sendings.current;
    setOutcome('waiting');
    const { reply } = await sendRaw(lab, id, message, { from: draft.from, onSent });
    if (sending !== sendings.current) return;
    setOutcome(reply ?? 'silence');
    if (reply) select(lab, reply.index);
  };
  const status = typeof outcome === 'object' ? describe(outcome, text).summary : words[outcome ?? 'help'];
  return (
    <form
      aria-label={text.inspector.compose}
      onSubmit={(event) => void send(event).catch(notifyError)}
      className="flex min-h-0 flex-1 flex-col"
    >
      <PaneHeader className="h-10! bg-surface">
        <Choice
          label={words.direction}
          options={[
            ['client', words.to],
            ['server', words.from],
          ]}
          value={draft.from}
          onChange={(from = 'client') => change({ from })}
        />
        <Choice
          label={words.server}
          options={options}
          value={id}
          onChange={(projectId) => change({ projectId })}
        />
        <Choice
          label={words.template}
          none={words.template}
          options={methodsFor(era, draft.from).map((method) => [method, method])}
          value={undefined}
          onChange={(method) => method && change({ text: template(method) })}
        />
        <IconButton
          icon={X}
          label={text.common.close}
          onClick={() => viewOf(lab).setState({ composing: false })}
          className="ml-auto"
        />
      </PaneHeader>
      <MessageBox
        data-testid="compose-text"
        value={message}
        onChange={(event) => change({ text: event.target.value })}
      />
      <div className="flex shrink-0 items-center gap-3 border-t py-1.5 pr-2 pl-3.5">
        <p role="status" className="line-clamp-2 min-w-0 flex-1 text-xs text-muted wrap-anywhere">
          {id === undefined ? text.inspector.notRunning : status}
        </p>
        <Button
          type="submit"
          variant="primary"
          size="small"
          icon={Send}
          data-testid="compose-send"
          disabled={id === undefined}
        >
          {words.send}
        </Button>
      </div>
    </form>
  );
}
