import type {
  ElicitRequestFormParams,
  ElicitRequestURLParams,
  ElicitResult,
} from '@modelcontextprotocol/client';
import { ExternalLink } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { WaitingAsk } from '@/state/asks';
import { buttonClass } from '@/ui/Button';
import { filledWithDefaults, readForm, type FormState } from '@/views/form/read-form';
import { SchemaForm } from '@/views/form/SchemaForm';
import { AnswerForm } from './AnswerForm';
import { useAskText } from './text';

export function FormAsk({
  waiting,
  params: { message, requestedSchema },
}: {
  waiting: WaitingAsk;
  params: ElicitRequestFormParams;
}): ReactNode {
  const text = useAskText();
  const [form, setForm] = useState<FormState>(() => filledWithDefaults(requestedSchema));
  const [tried, setTried] = useState(false);
  const accept = (): void => {
    const { value, faults } = readForm(requestedSchema, form);
    if (faults.length > 0) setTried(true);
    else waiting.answer({ action: 'accept', content: value as ElicitResult['content'] });
  };
  return (
    <AnswerForm waiting={waiting} accept={text.send} onAccept={accept}>
      <p className="whitespace-pre-line">{message}</p>
      <SchemaForm plain schema={requestedSchema} state={form} onChange={setForm} showFaults={tried} />
    </AnswerForm>
  );
}

export function UrlAsk({
  waiting,
  params: { message, url },
}: {
  waiting: WaitingAsk;
  params: ElicitRequestURLParams;
}): ReactNode {
  const text = useAskText();
  const address = URL.parse(url);
  const canOpen = address !== null && /^https?:$/.test(address.protocol);
  return (
    <AnswerForm
      waiting={waiting}
      accept={canOpen ? text.url.done : undefined}
      onAccept={() => waiting.answer({ action: 'accept' })}
    >
      <p className="whitespace-pre-line">{message}</p>
      <code className="block rounded-lg border bg-raised p-2 text-xs">{address?.href ?? url}</code>
      {canOpen ? (
        <p className="flex flex-wrap items-center gap-2 text-muted">
          <a href={address.href} target="_blank" rel="noreferrer" className={buttonClass({ size: 'small' })}>
            <ExternalLink aria-hidden size={13} />
            {text.url.open(address.host)}
          </a>
          {address.host.includes('xn--') ? text.url.lookalike : text.url.unseen}
        </p>
      ) : (
        <p className="text-danger">{text.url.notHttp}</p>
      )}
    </AnswerForm>
  );
}

export function RootsAsk({ waiting }: { waiting: WaitingAsk }): ReactNode {
  const text = useAskText();
  const [typed, setTyped] = useState('file:///projects/demo');
  const roots = typed
    .split('\n')
    .map((line) => ({ uri: line.trim() }))
    .filter(({ uri }) => uri);
  const isValid = roots.every(({ uri }) => uri.startsWith('file://'));
  return (
    <AnswerForm waiting={waiting} accept={text.send} onAccept={() => isValid && waiting.answer({ roots })}>
      <label className="block space-y-1">
        <span className={isValid ? undefined : 'text-danger'}>{text.roots}</span>
        <textarea
          rows={2}
          aria-invalid={!isValid}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          className="field block w-full font-mono text-xs"
        />
      </label>
    </AnswerForm>
  );
}
