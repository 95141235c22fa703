import { clsx } from 'clsx';
import { Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { serversOf, useServer } from '@/state/servers';
import { IconButton } from '@/ui/Button';

const DOTS = { starting: 'bg-warning', ready: 'bg-ok', failed: 'bg-danger', stopped: 'border border-muted' };

export function RunStatus({ id }: { id: string }): ReactNode {
  const text = useText().editor;
  const { start, stop } = serversOf(useLab()).getState();
  const { status } = useServer(id);
  return (
    <div className="ml-auto flex shrink-0 items-center gap-1.5 text-xs text-muted">
      <span className={clsx('size-2 rounded-full', DOTS[status])} />
      <span data-testid="run-status" data-state={status} className="@max-md:sr-only">
        {text.status[status]}
      </span>
      {status === 'ready' || status === 'starting' ? (
        <IconButton icon={Square} label={text.stop} onClick={() => stop(id)} />
      ) : (
        <IconButton icon={Play} label={text.start} onClick={() => void start(id)} />
      )}
    </div>
  );
}
