import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useFocus } from '@/state/focus';
import { useHostRun } from '@/state/host-runs';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { labModelOf } from '@/state/models';
import { CAP } from '@/state/spending';
import { Button } from '@/ui/Button';
import { Callout } from '@/ui/Callout';
import { BlockedHosts } from '@/views/BlockedHosts';
import { useConsoleText } from './text';

/** What the app has to say about a run, under the program's own output. */
export function Notes({ id }: { id: string }): ReactNode {
  const text = useConsoleText();
  const catalogue = useText();
  const showCode = useFocus((focus) => focus.showCode);
  const isUsersTurn = useStore(labModelOf(useLab()), ({ waiting }) => waiting.length > 0);
  const { status, consent, exit, blockedHosts } = useHostRun(id);
  const location = exit?.crash?.location;
  return (
    <>
      {consent && (
        <Callout
          tone="warning"
          role="alert"
          title={text.consent(text.models[consent.kind])}
          actions={
            <>
              <Button
                variant="primary"
                size="small"
                data-testid="host-allow"
                onClick={() => consent.decide(consent.kind)}
              >
                {text.allow}
              </Button>
              <Button size="small" onClick={() => consent.decide('scripted')}>
                {text.useScripted}
              </Button>
            </>
          }
        >
          {text.cap(CAP.requests, CAP.tokensIn, CAP.tokensPerReply)}
        </Callout>
      )}
      {status === 'running' && isUsersTurn && <Callout>{text.yourTurn}</Callout>}
      {exit?.crash && (
        <Callout
          tone="error"
          data-testid="host-crash"
          actions={
            location && (
              <Button size="small" onClick={() => showCode(id, location)}>
                {catalogue.editor.atLine(location.file, location.line)}
              </Button>
            )
          }
        >
          {exit.crash.message(catalogue)}
        </Callout>
      )}
      {Object.entries(blockedHosts).map(([asker, hosts]) => (
        <BlockedHosts key={asker} id={asker} hosts={hosts} />
      ))}
    </>
  );
}
