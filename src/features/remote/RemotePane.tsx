import { LogOut, Pencil, RotateCw, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { remoteText } from '@/i18n/remote';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { removeServer } from '@/state/remote-actions';
import type { Remote } from '@/state/remotes';
import { serversOf, useServer } from '@/state/servers';
import { signOut } from '@/state/sign-in-actions';
import { grantsOf } from '@/state/sign-ins';
import { Button } from '@/ui/Button';
import { lazy, Suspense } from '@/ui/lazy';
import { clip } from '@/wire/describe';
import { maskedLog } from '@/wire/secrets';

const ConnectDialog = lazy(() => import('./ConnectDialog'));

/** Stands in for the code and the settings of a server outside the page. */
export default function RemotePane({ remote }: { remote: Remote }): ReactNode {
  const { pane: text, form } = remoteText(useText());
  const lab = useLab();
  const [editing, setEditing] = useState(false);
  const { id, name, url } = remote;
  const client = useServer(id).connection?.client;
  const info = client?.getServerVersion();
  const { tokens } = grantsOf(lab, id);
  const web = 'headers' in remote ? remote : undefined;
  const facts = [
    [form.address, url && maskedLog(url)],
    [text.command, 'bridge' in remote && remote.command && maskedLog(remote.command)],
    [text.server, info && clip(`${info.name} ${info.version}`)],
    [text.protocol, client?.getNegotiatedProtocolVersion()],
    [text.headers, Object.keys(web?.headers ?? {}).join(', ')],
    [text.scopes, tokens && (tokens.scope || text.noScopes)],
  ] as const;

  return (
    <div className="min-h-0 flex-1 overflow-y-auto">
      <div className="mx-auto max-w-2xl space-y-4 p-5">
        <div>
          <h2 className="text-lg font-semibold wrap-anywhere text-server">{name}</h2>
          <p className="text-pretty text-muted">{web ? text.web : url ? text.relayed : text.program}</p>
        </div>
        <dl className="card divide-y">
          {facts.map(
            ([label, value]) =>
              value && (
                <div key={label} className="flex items-baseline gap-3 px-3.5 py-2">
                  <dt className="w-24 shrink-0 text-muted">{label}</dt>
                  <dd className="min-w-0 font-mono text-xs wrap-anywhere">{value}</dd>
                </div>
              ),
          )}
        </dl>
        <div className="flex flex-wrap gap-2">
          <Button icon={RotateCw} onClick={() => void serversOf(lab).getState().start(id)}>
            {text.reconnect}
          </Button>
          {tokens && (
            <Button icon={LogOut} onClick={() => signOut(lab, id)}>
              {text.signOut}
            </Button>
          )}
          {web && (
            <>
              <Button icon={Pencil} onClick={() => setEditing(true)}>
                {text.edit}
              </Button>
              <Button variant="quiet" icon={Trash2} onClick={() => removeServer(lab, web)}>
                {text.remove}
              </Button>
            </>
          )}
        </div>
        <Suspense>{editing && <ConnectDialog earlier={web} onClose={() => setEditing(false)} />}</Suspense>
      </div>
    </div>
  );
}
