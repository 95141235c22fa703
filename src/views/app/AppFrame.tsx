import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { appPolicy, hostApp, type AppCall, type AppPage, type WaitingCall } from '@/state/app-session';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { lazy, Suspense } from '@/ui/lazy';
import { useTheme } from '@/views/use-theme';
import { JsonTree } from '@/views/json/JsonTree';
import { SafeLink } from '@/views/markdown/SafeLink';

const ApprovalBox = lazy(() => import('@/views/ApprovalBox'));

const TALLEST = 640;

export function AppFrame({
  call,
  page,
  onFlood,
}: {
  call: AppCall;
  page: AppPage;
  onFlood: () => void;
}): ReactNode {
  const words = useText().explorer.app;
  const lab = useLab();
  const theme = useTheme();
  const frame = useRef<HTMLIFrameElement>(null);
  const [app, setApp] = useState<{ setTheme: (next: typeof theme) => void }>();
  const [height, onHeight] = useState(180);
  const [waiting, onWaiting] = useState<WaitingCall>();
  const [link, onLink] = useState<string>();

  const start = useEffectEvent(async (holder: Window, closed: AbortSignal) => {
    await hostApp(
      lab,
      holder,
      call,
      { onHeight, onWaiting, onLink, onFlood, onReady: (setTheme) => setApp({ setTheme }) },
      closed,
    );
    holder.postMessage(
      { html: page.html, policy: appPolicy(page.origins), title: call.tool.name },
      location.origin,
    );
  });
  useEffect(() => {
    const life = new AbortController();
    const element = frame.current as HTMLIFrameElement;
    element.addEventListener('load', () => void start(element.contentWindow as Window, life.signal), {
      once: true,
      signal: life.signal,
    });
    element.src = 'app-frame.html';
    return () => life.abort();
  }, []);
  useEffect(() => app?.setTheme(theme), [app, theme]);

  return (
    <>
      <iframe
        ref={frame}
        data-testid="app-frame"
        title={words.title(call.tool.name)}
        style={{ height: Math.min(height, TALLEST) }}
        className="block w-full"
      />
      {link && (
        <p className="border-t px-3 py-2 wrap-anywhere">
          {words.wantsLink} <SafeLink href={link}>{link}</SafeLink>
        </p>
      )}
      {waiting && (
        <>
          <div className="space-y-1 border-t px-3 py-2">
            <p>{words.wantsCall}</p>
            <JsonTree text={JSON.stringify(waiting.params)} />
          </div>
          <Suspense>
            <ApprovalBox callId={waiting.id} />
          </Suspense>
        </>
      )}
    </>
  );
}
