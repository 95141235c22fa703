import { clsx } from 'clsx';
import { CircleAlert, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { dismissNotice, useNotices, type Notice } from '@/state/notices';
import { Button, IconButton } from '@/ui/Button';

const PLAIN_LIFETIME_MS = 5000;
const ACTION_LIFETIME_MS = 20_000;

function Toast({ notice }: { notice: Notice }): ReactNode {
  const text = useText();
  const { id, tone, message, action } = notice;
  useEffect(() => {
    if (notice.tone !== 'info') return undefined;
    const timer = setTimeout(
      () => dismissNotice(notice.id),
      notice.action ? ACTION_LIFETIME_MS : PLAIN_LIFETIME_MS,
    );
    return () => clearTimeout(timer);
  }, [notice]);
  const act = (): void => {
    dismissNotice(id);
    action?.run();
  };
  return (
    <div
      role={tone === 'info' ? undefined : 'alert'}
      className="pointer-events-auto flex animate-rise items-start gap-2 rounded-xl border bg-raised py-2 pr-2 pl-3.5 shadow-popup"
    >
      {tone !== 'info' && (
        <CircleAlert
          aria-hidden
          size={16}
          className={clsx('mt-1.5 shrink-0', tone === 'error' ? 'text-danger' : 'text-warning')}
        />
      )}
      <p className="min-w-0 flex-1 py-1 wrap-anywhere">{message(text)}</p>
      {action && (
        <Button size="small" onClick={act}>
          {action.label(text)}
        </Button>
      )}
      <IconButton icon={X} label={text.common.close} onClick={() => dismissNotice(id)} />
    </div>
  );
}

export function Notices(): ReactNode {
  const notices = useNotices((state) => state.notices);
  return (
    <div
      role="status"
      className="pointer-events-none fixed right-3 bottom-3 z-40 flex w-96 max-w-[calc(100vw-1.5rem)] flex-col gap-2"
    >
      {notices.map((notice) => (
        <Toast key={notice.id} notice={notice} />
      ))}
    </div>
  );
}
