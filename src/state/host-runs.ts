import { createStore, useStore, type StoreApi } from 'zustand';
import type { ModelKind } from '@/agent/model';
import type { HostProcess, Stream } from '@/agent/program/run-host';
import { phraseOf } from '@/i18n/problem';
import type { Exit } from '@/sandbox/process';
import { perLab, useLab } from './lab';
import { projectsOf } from './projects';

export interface Printed {
  stream: Stream | 'stdin';
  text: string;
}

export interface HostRun {
  status: 'idle' | 'running' | 'stopped' | 'exited';
  /** The end of what it printed, with what was typed to it. */
  output: Printed[];
  exit?: Exit;
  /** There while the program waits for leave to spend a key. `decide` gets the model that is to answer. */
  consent?: { kind: ModelKind; decide: (kind: ModelKind) => void };
  /** The model that answers it. */
  model?: ModelKind;
  /** How many requests went to a paid model. */
  spent: number;
  /** The names of the servers that it started. */
  servers: string[];
  /** Hosts that were refused, by the id of the project that asked. */
  blockedHosts: Record<string, string[]>;
}

export type UpdateRun = (change: (run: HostRun) => Partial<HostRun>) => void;

interface HostRunsState {
  /** By project id. */
  runs: Record<string, HostRun>;
  /** Starts or restarts a host program. Settles when it has ended, with no exit if it was stopped. */
  run: (id: string) => Promise<Exit | undefined>;
  /** Types a line into its stdin. That can be done at once after `run`. */
  type: (id: string, line: string) => void;
  endInput: (id: string) => void;
  stop: (id: string) => void;
}

const IDLE: HostRun = { status: 'idle', output: [], spent: 0, servers: [], blockedHosts: {} };

export const hostRunsOf = perLab((lab) => {
  type Typing = Pick<HostProcess, 'write' | 'endInput' | 'exited'>;
  const live = new Map<string, { life: AbortController; started: Promise<Typing | undefined> }>();

  const store: StoreApi<HostRunsState> = createStore<HostRunsState>((set, get) => {
    const update = (id: string, change: Parameters<UpdateRun>[0]): void =>
      set(({ runs }) => ({ runs: { ...runs, [id]: { ...IDLE, ...runs[id], ...change(runs[id] ?? IDLE) } } }));
    const end = (id: string, exit?: Exit): void => {
      const life = live.get(id)?.life;
      if (!live.delete(id)) return;
      life?.abort();
      update(id, () => ({ status: exit ? 'exited' : 'stopped', exit, consent: undefined }));
    };
    const withProcess = (id: string, use: (process: Typing) => void): void =>
      void live.get(id)?.started.then((process) => process && use(process));

    return {
      runs: {},
      async run(id) {
        get().stop(id);
        if (lab.closed.aborted) return undefined;
        const life = new AbortController();
        const { signal } = life;
        let failure: Exit | undefined;
        const started = import('./run-host')
          .then(({ runHostIn }) =>
            runHostIn(lab, id, signal, (change) => signal.aborted || update(id, change)),
          )
          .catch((error: unknown) => void (failure = { code: 1, crash: { message: phraseOf(error) } }));
        live.set(id, { life, started });
        update(id, () => ({ ...IDLE, status: 'running', exit: undefined }));
        const exit = (await (await started)?.exited) ?? failure;
        if (signal.aborted) return undefined;
        end(id, exit);
        return exit;
      },
      type: (id, line) => withProcess(id, (process) => process.write(`${line}\n`)),
      endInput: (id) => withProcess(id, (process) => process.endInput()),
      stop: (id) => end(id),
    };
  });

  const stopWhere = (test: (id: string) => boolean): void =>
    [...live.keys()].filter(test).forEach(store.getState().stop);
  projectsOf(lab).subscribe(({ projects }, before) =>
    stopWhere((id) => id in before.projects && !projects[id]),
  );
  lab.closed.addEventListener('abort', () => stopWhere(() => true));
  return store;
});

export function useHostRun(id: string | undefined): HostRun {
  return useStore(hostRunsOf(useLab()), ({ runs }) => runs[id ?? ''] ?? IDLE);
}
