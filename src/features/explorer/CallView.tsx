import { ArrowLeftRight, LoaderCircle } from 'lucide-react';
import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { explorerOf, type Call } from '@/state/explorer';
import { focusOf } from '@/state/focus';
import type { Outcome } from '@/state/item-calls';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { Badge } from '@/ui/Badge';
import { Button, IconButton } from '@/ui/Button';
import { lazy, Suspense } from '@/ui/lazy';
import { appUriOf } from '@/wire/apps';
import type { ItemProps } from './ItemHeader';
import { OutcomeView } from './OutcomeView';

const AppView = lazy(() => import('@/views/app/AppView'));

const TONES = {
  ok: 'ok',
  toolError: 'error',
  protocolError: 'error',
  failed: 'error',
  cancelled: 'plain',
} as const;

function verdictOf(outcome: Outcome): keyof typeof TONES {
  if (outcome.kind === 'error') return outcome.code === undefined ? 'failed' : 'protocolError';
  if (outcome.kind === 'cancelled') return 'cancelled';
  return outcome.kind === 'tool' && outcome.result.isError ? 'toolError' : 'ok';
}

export function Verdict({ outcome }: { outcome: Outcome }): ReactNode {
  const verdict = verdictOf(outcome);
  return <Badge tone={TONES[verdict]}>{useText().explorer.verdicts[verdict]}</Badge>;
}

export function Pending({ call: { progress, task, cancel } }: { call: Call }): ReactNode {
  const text = useText();
  return (
    <div
      data-testid="pending"
      className="flex min-h-7 min-w-0 flex-1 items-center gap-2.5 text-xs text-muted"
    >
      <LoaderCircle aria-hidden size={14} className="shrink-0 animate-spin" />
      {task && (
        <Badge tone="server" title={task.taskId}>
          {text.explorer.task}: {task.status}
        </Badge>
      )}
      {progress?.total !== undefined && (
        <progress
          aria-label={text.explorer.progress}
          value={progress.progress}
          max={progress.total}
          className="h-1.5 shrink-0"
        />
      )}
      <span className="mr-auto truncate">
        {task?.statusMessage ?? progress?.message ?? progress?.progress ?? text.explorer.waiting}
      </span>
      <Button size="small" onClick={cancel}>
        {text.common.cancel}
      </Button>
    </div>
  );
}

/** The latest call of an item. */
export const CallView = memo(function CallView({
  projectId,
  item,
  described: { tool },
  call,
}: ItemProps & { call: Call }): ReactNode {
  const text = useText().explorer;
  const lab = useLab();
  const { outcome, request, ms = 0, values } = call;
  const head = useRef<HTMLDivElement>(null);
  const [earlier] = useState(outcome);
  // Under the editor there is little room, and a new result would be out of sight.
  useEffect(() => {
    if (outcome !== earlier) head.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome, earlier]);
  if (!outcome)
    return (
      <div className="card flex px-3 py-1.5">
        <Pending call={call} />
      </div>
    );

  const { open, run } = explorerOf(lab).getState();
  const ttlMs = outcome.kind === 'resource' ? outcome.result.ttlMs : undefined;
  const isCached = outcome.kind === 'resource' && !request;
  return (
    <div className="card overflow-clip">
      <div
        ref={head}
        className="flex min-h-9 scroll-mb-24 flex-wrap items-center gap-x-2 border-b bg-surface pr-1.5 pl-3 text-xs text-muted"
      >
        <Verdict outcome={outcome} />
        <span>{isCached ? text.fromCache : `${Math.max(1, Math.round(ms))} ms`}</span>
        {!!ttlMs && <span>· {text.keptFor(ttlMs / 1000)}</span>}
        <span className="ml-auto" />
        {isCached && (
          <Button size="small" onClick={() => void run(projectId, item, values, { fresh: true })}>
            {text.readFresh}
          </Button>
        )}
        {request && (
          <IconButton
            icon={ArrowLeftRight}
            label={text.showOnWire}
            onClick={() =>
              focusOf(lab)
                .getState()
                .showEntry(request.partner ?? request.index)
            }
          />
        )}
      </div>
      {tool && appUriOf(tool) && outcome.kind === 'tool' && (
        <Suspense>
          <AppView key={call.id} serverId={projectId} tool={tool} input={values} result={outcome.result} />
        </Suspense>
      )}
      <div data-testid="result" data-state={verdictOf(outcome)} className="space-y-3 p-3">
        <OutcomeView
          key={call.id}
          outcome={outcome}
          onOpenResource={(uri) => open(projectId, { kind: 'resource', name: uri })}
        />
      </div>
    </div>
  );
});
