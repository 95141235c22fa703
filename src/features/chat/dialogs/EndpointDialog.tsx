import { useId, useRef, useState, type ReactNode } from 'react';
import { withoutKeys } from '@/agent/exchange';
import type { Failure } from '@/agent/model';
import { redactor } from '@/agent/redact';
import { setAccount, useAccounts, type Accounts } from '@/state/keys';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { chooseModel } from '@/state/models';
import { Button } from '@/ui/Button';
import { Callout } from '@/ui/Callout';
import { Dialog } from '@/ui/Dialog';
import type { DialogProps } from '../dialog';
import { FailureNote } from '../EndingNote';
import { usePanelText } from '@/views/panel-text';
import { KeyFields } from './KeyFields';
import { readEndpoint, type EndpointFault } from './read-endpoint';

export default function EndpointDialog({ onClose }: DialogProps): ReactNode {
  const panels = usePanelText();
  const text = { ...panels.endpoint, odd: panels.key.odd };
  const lab = useLab();
  const saved = useAccounts((accounts) => accounts.openai);
  const form = useRef<HTMLFormElement>(null);
  const id = useId();
  const [model, setModel] = useState(saved?.model ?? '');
  const [models, setModels] = useState<string[]>();
  const [fault, setFault] = useState<EndpointFault | 'noModel' | Failure>();

  const read = (): Accounts['openai'] => {
    const fields = new FormData(form.current!);
    const endpoint = readEndpoint(
      fields.get('address') as string,
      (fields.get('key') ?? '') as string,
      saved,
    );
    setFault(typeof endpoint === 'string' ? endpoint : undefined);
    if (typeof endpoint === 'string') return undefined;
    return { ...endpoint, model: model.trim(), remember: fields.has('remember') };
  };
  const list = async (): Promise<void> => {
    const account = read();
    if (!account) return;
    try {
      const found = await (await import('@/agent/models/openai')).listEndpointModels(account);
      setModels(found);
      setModel((typed) => typed || (found[0] ?? ''));
    } catch (error) {
      setFault(
        withoutKeys(
          error,
          redactor(() => [account.key]),
        ).failure,
      );
    }
  };
  const keep = (account: Accounts['openai']): void => {
    setAccount('openai', account);
    if (account) chooseModel(lab, 'openai');
    onClose();
  };

  return (
    <Dialog title={text.title} closeLabel={useText().common.close} onClose={onClose}>
      <form
        ref={form}
        className="space-y-3.5"
        onSubmit={(event) => {
          event.preventDefault();
          const account = read();
          if (account?.model) keep(account);
          else if (account) setFault('noModel');
        }}
      >
        <p className="text-muted">{text.intro}</p>
        <label className="block space-y-1">
          <span className="block font-medium">{text.address}</span>
          <input
            name="address"
            data-autofocus
            defaultValue={saved?.baseUrl ?? 'http://localhost:11434/v1'}
            spellCheck={false}
            className="field w-full font-mono"
          />
          <span className="block text-xs text-muted">
            {text.addressHelp} <code>{location.origin}</code>
          </span>
        </label>
        <KeyFields label={text.key} saved={saved} testId="endpoint-key" />
        <div className="grid grid-cols-[1fr_auto] gap-x-2 gap-y-1">
          <label htmlFor={id} className="col-span-2 font-medium">
            {text.model}
          </label>
          <input
            id={id}
            list={`${id}-models`}
            value={model}
            onChange={(event) => setModel(event.target.value)}
            spellCheck={false}
            className="field min-w-0 font-mono"
          />
          <Button onClick={() => void list()}>{text.list}</Button>
          <p role="status" className="col-span-2 text-xs text-muted">
            {models && text.found(models.length)}
          </p>
          <datalist id={`${id}-models`}>
            {models?.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </datalist>
        </div>
        <div role="alert" className="empty:hidden">
          {typeof fault === 'string' && <Callout tone="error">{text[fault]}</Callout>}
          {typeof fault === 'object' && <FailureNote failure={fault} model="openai" brief />}
        </div>
        <div className="flex justify-end gap-2">
          {saved && <Button onClick={() => keep(undefined)}>{text.forget}</Button>}
          <Button type="submit" variant="primary">
            {text.save}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
