import { createStore, useStore, type StoreApi } from 'zustand';
import type { Connection } from '@/host/connection';
import { EMPTY_LISTING } from '@/host/listing';
import { phraseOf } from '@/i18n/problem';
import type { Era } from '@/wire/events';
import type { Project } from '@/workspace/project';
import { perLab, useLab } from './lab';
import { projectsOf } from './projects';
import { remotesOf } from './remotes';
import type { Run, ServerState } from './server-run';
import { until } from './until';

interface ServersState {
  era: Era;
  /** By project id. One that was never started is absent. */
  servers: Record<string, ServerState>;
  /** Starts or restarts. Settles when the server is ready or has failed. */
  start: (id: string) => Promise<void>;
  stop: (id: string) => void;
  /** Reconnects every running server. */
  setEra: (era: Era) => void;
  /** Settles once no server is starting or about to restart after an edit. */
  settled: () => Promise<void>;
  /** The connection to call on, running the latest edit. Undefined if the server is stopped or fails. */
  connectionTo: (id: string) => Promise<Connection | undefined>;
}

const STOPPED: ServerState = { status: 'stopped', listing: EMPTY_LISTING, blockedHosts: [] };

/** Long enough to cover a pause between keys, so that half-typed code is not run. */
const TYPING_PAUSE_MS = 400;

function runsDifferently(a: Project, b: Project): boolean {
  return (
    a.files !== b.files || a.entry !== b.entry || a.env !== b.env || a.args !== b.args || a.name !== b.name
  );
}

export const serversOf = perLab((lab) => {
  const runs = new Map<string, AbortController>();
  const restartsDue = new Map<string, ReturnType<typeof setTimeout>>();

  const store: StoreApi<ServersState> = createStore<ServersState>((set, get) => {
    const update = (id: string, change: Partial<ServerState>): void =>
      set(({ servers }) => ({ servers: { ...servers, [id]: { ...(servers[id] ?? STOPPED), ...change } } }));
    const end = (id: string): void => {
      clearTimeout(restartsDue.get(id));
      restartsDue.delete(id);
      runs.get(id)?.abort();
      runs.delete(id);
    };
    const started = (id: string): Promise<void> =>
      until(store, ({ servers }) => servers[id]?.status !== 'starting');

    return {
      era: lab.era,
      servers: {},
      start(id) {
        if (lab.closed.aborted) return Promise.resolve();
        end(id);
        const controller = new AbortController();
        runs.set(id, controller);
        update(id, { status: 'starting', connection: undefined, logs: undefined, blockedHosts: [] });
        const run: Run = {
          lab,
          id,
          era: get().era,
          ended: controller.signal,
          update: (change) => controller.signal.aborted || update(id, change),
        };
        const remote = remotesOf(lab).getState().remotes[id];
        const running = remote
          ? import('./run-remote').then(({ runRemote }) => runRemote(run, remote))
          : import('./run-project').then(({ runProject }) => runProject(run));
        running.catch((error: unknown) =>
          run.update({ status: 'failed', failure: { message: phraseOf(error) } }),
        );
        return started(id);
      },
      stop(id) {
        end(id);
        update(id, { status: 'stopped', connection: undefined, failure: undefined });
      },
      setEra(era) {
        if (era === get().era) return;
        set({ era });
        for (const id of Array.from(runs.keys())) void get().start(id);
      },
      settled() {
        for (const id of Array.from(restartsDue.keys())) void get().start(id);
        return until(store, ({ servers }) =>
          Object.values(servers).every(({ status }) => status !== 'starting'),
        );
      },
      async connectionTo(id) {
        await (restartsDue.has(id) ? get().start(id) : started(id));
        return get().servers[id]?.connection;
      },
    };
  });

  projectsOf(lab).subscribe(({ projects }, before) => {
    for (const id of Array.from(runs.keys())) {
      const [was, is] = [before.projects[id], projects[id]];
      if (was && !is) store.getState().stop(id);
      if (!was || !is || !runsDifferently(was, is)) continue;
      clearTimeout(restartsDue.get(id));
      restartsDue.set(
        id,
        setTimeout(() => void store.getState().start(id), TYPING_PAUSE_MS),
      );
    }
  });
  lab.closed.addEventListener('abort', () => {
    for (const id of Array.from(runs.keys())) store.getState().stop(id);
  });

  return store;
});

export function useServer(id: string | undefined): ServerState {
  return useStore(
    serversOf(useLab()),
    ({ servers }) => (id === undefined ? undefined : servers[id]) ?? STOPPED,
  );
}
