import { KeyRound } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { SignInRequest } from '@/host/remote/sign-in';
import { remoteText } from '@/i18n/remote';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { useProjectList } from '@/state/projects';
import { signIn, visitInWindow } from '@/state/sign-in-actions';
import { setSignIn } from '@/state/sign-ins';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { clip } from '@/wire/describe';

const MOST_SCOPES = 30;

export default function SignInCard({ id, request }: { id: string; request: SignInRequest }): ReactNode {
  const text = remoteText(useText()).signIn;
  const lab = useLab();
  const name = useProjectList().find((server) => server.id === id)?.name ?? id;
  const [waiting, setWaiting] = useState(false);
  const visit = useRef<AbortController>(undefined);
  useEffect(() => () => visit.current?.abort(), []);
  const { page, approve } = request;
  const scopes = page.searchParams.get('scope')?.split(' ').slice(0, MOST_SCOPES) ?? [];

  const begin = (): void => {
    visit.current?.abort();
    const { signal } = (visit.current = new AbortController());
    setWaiting(!approve);
    void signIn(lab, id, approve ?? ((url) => visitInWindow(url, signal)));
  };

  return (
    <section
      aria-label={text.title(name)}
      className="flex shrink-0 animate-rise gap-3 border-b bg-host-soft px-4 py-3"
    >
      <KeyRound aria-hidden size={17} className="mt-0.5 shrink-0 text-host" />
      <div className="min-w-0 flex-1 space-y-2 wrap-anywhere">
        <div role="status">
          <h3 className="font-semibold">{text.title(name)}</h3>
          <p className="text-pretty text-muted">
            {approve ? text.pretend : waiting ? text.waiting : text.at(page.host)}
          </p>
        </div>
        {scopes.length > 0 && (
          <p className="flex flex-wrap items-center gap-1.5 text-xs text-muted">
            {text.scopes}
            {scopes.map((scope, index) => (
              <Badge key={index} className="bg-raised! font-mono text-ink!">
                {clip(scope, 50)}
              </Badge>
            ))}
          </p>
        )}
        <div className="flex gap-1.5">
          <Button variant="primary" data-testid="sign-in" onClick={begin}>
            {approve ? text.allow : text.open}
          </Button>
          <Button variant="quiet" onClick={() => setSignIn(lab, id, undefined)}>
            {text.later}
          </Button>
        </div>
      </div>
    </section>
  );
}
