import { clsx } from 'clsx';
import { ArrowLeftRight, Code, CornerDownRight, LoaderCircle, Wrench } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Call } from '@/agent/conversation';
import { toMcpContent } from '@/agent/convert/content';
import { focusOf } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { useProject } from '@/state/projects';
import { useServer } from '@/state/servers';
import { Badge } from '@/ui/Badge';
import { IconButton } from '@/ui/Button';
import { lazy, Suspense } from '@/ui/lazy';
import { Content } from '@/views/content/Content';
import { appUriOf } from '@/wire/apps';
import { Arguments } from './Arguments';
import { showCall } from './show-in-trace';

const Adaptations = lazy(() => import('./Adaptations'));
const CallApp = lazy(() => import('./CallApp'));
const ApprovalBox = lazy(() => import('@/views/ApprovalBox'));

const TONES = {
  asking: 'warning',
  running: 'host',
  done: 'ok',
  toolError: 'error',
  failed: 'error',
  denied: 'plain',
  cancelled: 'plain',
} as const;

export function StateBadge({ state }: Pick<Call, 'state'>): ReactNode {
  return <Badge tone={TONES[state]}>{useText().chat.states[state]}</Badge>;
}

export const CallCard = memo(function CallCard({ call }: { call: Call }): ReactNode {
  const text = useText().chat;
  const lab = useLab();
  const { id, server, tool, state, output, adaptations, progress, ms } = call;
  const project = useProject(server?.id);
  const listed = useServer(server?.id).listing.tools.find(({ name }) => name === tool);
  const Icon = state === 'running' ? LoaderCircle : Wrench;
  return (
    <div
      data-testid="chat-call"
      data-name={tool}
      data-state={state}
      className={clsx('card overflow-hidden', state === 'asking' && 'border-warning/50')}
    >
      <div className="flex min-h-9 items-center gap-2 pr-1.5 pl-3">
        <Icon
          aria-hidden
          size={13}
          className={clsx('shrink-0 text-host', state === 'running' && 'animate-spin')}
        />
        <p className="mr-auto min-w-0 wrap-anywhere">
          <span className="mr-1 font-mono font-semibold">{tool}</span>{' '}
          <span className="text-xs text-server">{server?.name}</span>
        </p>
        {state !== 'done' && <StateBadge state={state} />}
        {ms !== undefined && (
          <span className="shrink-0 text-xs text-muted">{Math.max(1, Math.round(ms))} ms</span>
        )}
        <div className="flex">
          {call.permit && (
            <IconButton icon={ArrowLeftRight} label={text.showOnWire} onClick={() => showCall(lab, id)} />
          )}
          {project && (
            <IconButton
              icon={Code}
              label={text.editTool}
              onClick={() => focusOf(lab).getState().showCode(project.id, { name: tool })}
            />
          )}
        </div>
      </div>
      <div className="-mt-0.5 space-y-1.5 pr-3 pb-2 pl-8.25 empty:hidden">
        <Arguments value={call.arguments} />
        {state === 'running' && progress && (
          <label className="flex items-center gap-2 text-xs text-muted">
            <progress
              value={progress.total ? progress.progress : undefined}
              max={progress.total}
              className="h-1.5"
            />
            {progress.message ?? progress.progress}
          </label>
        )}
      </div>
      <Suspense>
        {server && listed && appUriOf(listed) && state === 'done' && (
          <CallApp call={call} serverId={server.id} tool={listed} />
        )}
      </Suspense>
      {output.length > 0 && (
        <div className="flex gap-2 border-t bg-surface pl-3">
          <CornerDownRight aria-hidden size={13} className="mt-3 shrink-0 text-server" />
          <div
            role="group"
            aria-label={text.result}
            // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
            tabIndex={0}
            className="max-h-36 min-w-0 flex-1 overflow-y-auto py-2 pr-3 -outline-offset-2"
          >
            <Content blocks={toMcpContent(output)} />
          </div>
        </div>
      )}
      <Suspense>
        {adaptations.length > 0 && <Adaptations adaptations={adaptations} className="border-t px-3 py-2" />}
        {state === 'asking' && <ApprovalBox callId={id} />}
      </Suspense>
    </div>
  );
});
