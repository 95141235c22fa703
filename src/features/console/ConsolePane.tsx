import { Play, RotateCw, Square, SquareTerminal } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useFocus } from '@/state/focus';
import { hostRunsOf, useHostRun } from '@/state/host-runs';
import { useLab } from '@/state/lab';
import { useModelKind } from '@/state/models';
import { useProject } from '@/state/projects';
import { CAP } from '@/state/spending';
import { Badge } from '@/ui/Badge';
import { Button } from '@/ui/Button';
import { Empty } from '@/ui/Empty';
import { InputLine } from './InputLine';
import { Notes } from './Notes';
import { Output } from './Output';
import { useConsoleText } from './text';

/** Runs the selected host program, as a terminal would. */
export default function ConsolePane(): ReactNode {
  const text = useConsoleText();
  const { run, stop } = hostRunsOf(useLab()).getState();
  const id = useFocus((focus) => focus.projectId) ?? '';
  const files = useProject(id)?.files;
  const { status, output, exit, spent, model } = useHostRun(id);
  const chosen = useModelKind();
  const isRunning = status === 'running';
  const readsInput = useMemo(
    () => Object.values(files ?? {}).some((source) => source.includes('stdin')),
    [files],
  );
  const states = {
    idle: '',
    running: text.running,
    stopped: text.stopped,
    exited: text.exited(exit?.code ?? 0),
  };

  return (
    <>
      <div className="flex shrink-0 flex-wrap items-center gap-1.5 border-b bg-surface px-2 py-1.5 text-xs">
        <Button
          variant="primary"
          size="small"
          icon={isRunning ? RotateCw : Play}
          data-testid="host-run"
          onClick={() => void run(id)}
        >
          {isRunning ? text.runAgain : text.run}
        </Button>
        <Button
          size="small"
          icon={Square}
          data-testid="host-stop"
          disabled={!isRunning}
          onClick={() => stop(id)}
        >
          {text.stop}
        </Button>
        <span
          role="status"
          data-testid="host-status"
          data-state={status}
          className={`mr-auto px-1 ${exit?.code ? 'text-danger' : 'text-muted'}`}
        >
          {states[status]}
        </span>
        {spent > 0 && <Badge>{text.spent(spent, CAP.requests)}</Badge>}
        <Badge tone="model">{text.models[(isRunning && model) || chosen]}</Badge>
      </div>
      {status === 'idle' ? (
        <div className="min-h-0 flex-1 overflow-y-auto">
          <Empty icon={SquareTerminal} title={text.empty}>
            {text.emptyHelp}
          </Empty>
        </div>
      ) : (
        <Output key={id} output={output}>
          <Notes id={id} />
        </Output>
      )}
      {isRunning && readsInput && <InputLine id={id} />}
    </>
  );
}
