import { useState, type ComponentProps, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { readAddress, readHeaders } from '@/host/remote/address';
import type { Phrase } from '@/i18n/catalogue';
import { phraseOf } from '@/i18n/problem';
import { remoteText } from '@/i18n/remote';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { connectTo } from '@/state/remote-actions';
import type { WebServer } from '@/state/remotes';
import { redirectUrl } from '@/state/sign-ins';
import { Button } from '@/ui/Button';
import { Callout } from '@/ui/Callout';
import { CopyButton } from '@/ui/CopyButton';
import { Dialog } from '@/ui/Dialog';

const EXAMPLE = 'mcp-glassbox -- python server.py';
const VERBATIM = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };

function Field({ label, ...input }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="block min-w-0 flex-1 space-y-1">
      <span className="block font-medium">{label}</span>
      <input {...VERBATIM} className="field w-full font-mono" {...input} />
    </label>
  );
}

function readForm(form: FormData): Omit<WebServer, 'id'> {
  const field = (name: string): string => (form.get(name) as string).trim();
  const url = readAddress(field('url'));
  return {
    name: field('name') || url.host,
    url: url.href,
    headers: readHeaders(field('headers'), field('token')),
    clientId: field('clientId'),
    clientSecret: field('clientSecret'),
    remember: form.has('remember'),
  };
}

export default function ConnectDialog({
  earlier,
  onClose,
}: {
  earlier?: WebServer;
  onClose: () => void;
}): ReactNode {
  const catalogue = useText();
  const text = remoteText(catalogue).form;
  const lab = useLab();
  const [fault, setFault] = useState<{ message: Phrase }>();
  const token = /^Bearer (.*)/.exec(earlier?.headers.authorization ?? '')?.[1];
  const headers = Object.entries(earlier?.headers ?? {}).filter(
    ([name]) => !token || name !== 'authorization',
  );
  const hasOwnName = earlier && earlier.name !== new URL(earlier.url).host;

  const submit = (form: HTMLFormElement): void => {
    try {
      connectTo(lab, readForm(new FormData(form)), earlier);
      onClose();
    } catch (error) {
      setFault({ message: phraseOf(error) });
    }
  };

  // Out of the toolbar, whose rules for its children would restyle it.
  return createPortal(
    <Dialog
      title={earlier ? text.editTitle : text.title}
      closeLabel={catalogue.common.close}
      onClose={onClose}
    >
      <form
        className="space-y-3.5"
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <div className="space-y-1.5">
          <Field
            label={text.address}
            name="url"
            inputMode="url"
            required
            data-autofocus
            placeholder="http://localhost:3000/mcp"
            defaultValue={earlier?.url}
          />
          <p className="text-xs text-muted">{text.addressHelp}</p>
        </div>
        <details open={earlier !== undefined}>
          <summary className="font-medium text-muted hover:text-ink">{text.more}</summary>
          <div className="space-y-3 pt-3">
            <div className="flex gap-2.5">
              <Field
                label={text.name}
                name="name"
                maxLength={60}
                defaultValue={hasOwnName ? earlier.name : ''}
              />
              <Field label={text.token} name="token" type="password" defaultValue={token} />
            </div>
            <label className="block space-y-1">
              <span className="block font-medium">{text.headers}</span>
              <textarea
                {...VERBATIM}
                name="headers"
                rows={2}
                placeholder="X-API-Key: …"
                defaultValue={headers.map((header) => header.join(': ')).join('\n')}
                className="field block w-full font-mono"
              />
            </label>
            <div className="flex items-end gap-2.5">
              <Field label={text.clientId} name="clientId" defaultValue={earlier?.clientId} />
              <Field
                label={text.clientSecret}
                name="clientSecret"
                type="password"
                defaultValue={earlier?.clientSecret}
              />
            </div>
            <p className="text-xs wrap-anywhere text-muted">{text.clientHelp(redirectUrl())}</p>
            <label className="grid grid-cols-[auto_1fr] items-center gap-x-2">
              <input type="checkbox" name="remember" defaultChecked={earlier?.remember} />
              {text.remember}
              <span className="col-start-2 text-xs text-muted">{text.rememberHelp}</span>
            </label>
          </div>
        </details>
        {fault && (
          <Callout tone="error" role="alert">
            {fault.message(catalogue)}
          </Callout>
        )}
        <Button type="submit" variant="primary" className="w-full">
          {text.connect}
        </Button>
      </form>
      {!earlier && (
        <div className="mt-5 space-y-1.5 border-t pt-4">
          <h3 className="font-medium">{text.local}</h3>
          <p className="text-xs text-muted">{text.localHelp}</p>
          <p className="flex items-center justify-between gap-2 rounded-lg bg-sunken py-1 pr-1 pl-3">
            <code className="font-mono text-xs">{EXAMPLE}</code>
            <CopyButton label={catalogue.common.copy} text={() => EXAMPLE} />
          </p>
        </div>
      )}
    </Dialog>,
    document.body,
  );
}
