import { AppWindow } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Phrase } from '@/i18n/catalogue';
import { phraseOf } from '@/i18n/problem';
import { readAppPage, type AppCall, type AppPage } from '@/state/app-session';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { Callout } from '@/ui/Callout';
import { AppFrame } from './AppFrame';

/** The page that a tool names, showing one call of it. It reaches no other host until the user allows that. */
export default function AppView(call: AppCall): ReactNode {
  const text = useText();
  const words = text.explorer.app;
  const lab = useLab();
  const [{ serverId, tool }] = useState(call);
  const [page, setPage] = useState<AppPage>();
  const [trouble, setTrouble] = useState<{ message: Phrase }>();
  const [isAllowed, setAllowed] = useState(false);
  useEffect(() => {
    readAppPage(lab, serverId, tool).then(setPage, (error: unknown) =>
      setTrouble({ message: phraseOf(error) }),
    );
  }, [lab, serverId, tool]);

  if (trouble)
    return (
      <Callout tone="warning" className="m-3">
        {trouble.message(text)}
      </Callout>
    );
  if (!page) return null;
  const allow = (
    <Button size="small" onClick={() => setAllowed(true)}>
      {text.servers.allow}
    </Button>
  );
  return (
    <div className="border-b">
      <p className="eyebrow flex items-center gap-1.5 px-3 pt-2">
        <AppWindow aria-hidden size={12} />
        {words.isolated}
      </p>
      {page.origins.length > 0 && !isAllowed && (
        <Callout tone="warning" className="m-3" actions={allow}>
          {words.wantsHosts(page.origins.join(', '))}
        </Callout>
      )}
      <AppFrame
        key={String(isAllowed)}
        call={call}
        page={isAllowed ? page : { ...page, origins: [] }}
        onFlood={() => setTrouble({ message: (all) => all.explorer.app.flooding })}
      />
    </div>
  );
}
