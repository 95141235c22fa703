import { clsx } from 'clsx';
import { CircleAlert, LoaderCircle, Play, Square, SquareTerminal } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { focusOf } from '@/state/focus';
import { useLab, type Original } from '@/state/lab';
import { useLanguage, useText } from '@/state/language';
import { useProject } from '@/state/projects';
import { serversOf, useServer } from '@/state/servers';
import { IconButton } from '@/ui/Button';
import { baseName, withoutExtension } from '@/workspace/paths';
import { ProjectMenu } from './ProjectMenu';
import { Trouble } from '@/views/Trouble';

// Each has its own shape, so that colour is not the only sign.
const MARKS = {
  ready: <span className="size-2 rounded-full bg-ok" />,
  stopped: <span className="size-2 rounded-full border border-muted" />,
  // Most starts are over before it turns, and every frame of it would slow them.
  starting: <LoaderCircle size={12} className="animate-spin text-muted [animation-delay:500ms]" />,
  failed: <CircleAlert size={13} className="text-danger" />,
};

interface ServerRowProps extends Omit<Original, 'load'> {
  selected: boolean;
  /** Shown under it while it is selected. */
  children: ReactNode;
}

export function ServerRow({ id, name, kind, summary, selected, children }: ServerRowProps): ReactNode {
  const { servers: text, editor } = useText();
  const language = useLanguage();
  const lab = useLab();
  const project = useProject(id);
  const { status } = useServer(id);
  const { start, stop } = serversOf(lab).getState();
  const isServer = kind === 'server';
  const isRunning = status === 'ready' || status === 'starting';

  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (selected) row.current?.scrollIntoView({ block: 'nearest' });
  }, [selected]);

  const select = (): void => {
    const focus = focusOf(lab).getState();
    focus.selectProject(id);
    if (!isServer) return focus.showPane('code');
    // Not one that the user has stopped, nor code or a connection from elsewhere.
    const startsByItself = !project || project.origin === 'built-in' || project.origin === 'own';
    if (startsByItself && !serversOf(lab).getState().servers[id]) void start(id);
  };

  // The handle gives an opened file's own name, also where a number was added to tell it from another.
  const fileName = withoutExtension(baseName(project?.entry ?? ''));
  const handleName = name.replace(/-\d+$/, '') === fileName ? fileName : name;

  return (
    <li>
      <div
        ref={row}
        {...(selected && { 'data-testid': 'server-status', 'data-name': handleName, 'data-state': status })}
        className={clsx(
          'group flex h-8 scroll-mb-48 items-center rounded-lg pr-0.5',
          selected ? 'bg-sunken' : 'hover:bg-sunken',
        )}
      >
        <button
          type="button"
          aria-current={selected}
          title={summary?.[language] ?? name}
          onClick={select}
          className="flex h-full min-w-0 flex-1 items-center gap-1.5 rounded-lg pl-1.5 text-left -outline-offset-2"
        >
          <span aria-hidden className="flex w-3.5 shrink-0 justify-center">
            {isServer ? MARKS[status] : <SquareTerminal size={13} className="text-host" />}
          </span>
          <span className={clsx('truncate', selected ? 'font-semibold' : !isRunning && 'text-muted')}>
            {name}
          </span>
          {isServer && <span className="sr-only">{editor.status[status]}</span>}
        </button>
        {isServer && (
          <IconButton
            icon={isRunning ? Square : Play}
            label={isRunning ? text.stop(name) : text.start(name)}
            onClick={() => (isRunning ? stop(id) : void start(id))}
            className={clsx(
              !selected && 'group-focus-within:opacity-100 group-hover:opacity-100 pointer-fine:opacity-0',
            )}
          />
        )}
        {selected && project && <ProjectMenu project={project} />}
      </div>
      {selected && isServer && (
        <div className="pb-2">
          <Trouble id={id} />
          {children}
        </div>
      )}
    </li>
  );
}
