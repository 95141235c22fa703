import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useFocus } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { remotesOf } from '@/state/remotes';
import { serversOf, useServer } from '@/state/servers';
import { Button } from '@/ui/Button';
import { BlockedHosts } from './BlockedHosts';

/** Why a server failed or was refused something, and the way on. */
export function Trouble({ id }: { id: string }): ReactNode {
  const text = useText();
  const { start } = serversOf(useLab()).getState();
  const showCode = useFocus((focus) => focus.showCode);
  const { status, failure, blockedHosts } = useServer(id);
  const waitsForSignIn = useStore(remotesOf(useLab()), ({ signIns }) => signIns[id] !== undefined);
  const location = failure?.location;
  return (
    <div className="mt-1.5 space-y-1.5 text-xs empty:hidden">
      {status === 'failed' && failure && !waitsForSignIn && (
        <div role="alert" className="space-y-2 rounded-lg bg-danger-soft p-2.5">
          <p className="wrap-anywhere whitespace-pre-line">{failure.message(text).slice(0, 1000)}</p>
          {location && (
            <button
              type="button"
              className="link block text-left wrap-anywhere"
              onClick={() => showCode(id, location)}
            >
              {text.editor.atLine(location.file, location.line)}
            </button>
          )}
          <Button size="small" icon={RotateCw} onClick={() => void start(id)}>
            {text.servers.restart}
          </Button>
        </div>
      )}
      <BlockedHosts id={id} hosts={blockedHosts} />
    </div>
  );
}
