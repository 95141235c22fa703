import type { Progress } from '@modelcontextprotocol/client';
import { createStore } from 'zustand';
import type { TaskStatus } from '@/host/follow-task';
import { Problem } from '@/i18n/problem';
import type { Entry } from '@/wire/entry';
import type { JsonObject } from '@/wire/json';
import { focusOf, type Item } from './focus';
import { formOf, type FormState } from './form-state';
import { callItem, failureOf, type Outcome } from './item-calls';
import { perLab } from './lab';
import { serversOf } from './servers';

/** One use of a tool, resource, template or prompt. */
export interface Call {
  id: number;
  values: JsonObject;
  startedAt: number;
  cancel: () => void;
  progress?: Progress;
  /** There once the server has answered with a task. */
  task?: TaskStatus;
  /** Its last request. Absent if nothing was sent, as when the client's cache answered. */
  request?: Entry;
  /** Absent while it is pending. */
  outcome?: Outcome;
  ms?: number;
}

interface RunOptions {
  /** Reads a resource even while its caching hint holds. */
  fresh?: boolean;
  /** Cancels at the first progress report. */
  cancelAtProgress?: boolean;
  /** Leaves the last outcome on screen until this one has come. */
  quiet?: boolean;
}

interface ExplorerState {
  /** By `keyOf`. Neither depends on a run of the server, so both outlast a restart. */
  forms: Record<string, FormState>;
  /** The latest first. */
  calls: Record<string, Call[]>;
  setForm: (projectId: string, item: Item, form: FormState) => void;
  /** Shows an item with these values in its form. */
  fill: (projectId: string, item: Item, values: JsonObject) => void;
  /** Does what the item's button does. Never rejects. */
  run: (projectId: string, item: Item, values?: JsonObject, options?: RunOptions) => Promise<Outcome>;
  /** Shows an item. A resource is read the first time. */
  open: (projectId: string, item: Item) => void;
}

const MOST_CALLS = 20;

export function keyOf(projectId: string, { kind, name }: Item): string {
  return JSON.stringify([projectId, kind, name]);
}

export const explorerOf = perLab((lab) => {
  let lastId = 0;
  return createStore<ExplorerState>((set, get) => ({
    forms: {},
    calls: {},
    setForm: (projectId, item, form) =>
      set(({ forms }) => ({ forms: { ...forms, [keyOf(projectId, item)]: form } })),
    fill(projectId, item, values) {
      const asJson = get().forms[keyOf(projectId, item)]?.asJson;
      const json = asJson ? JSON.stringify(values, null, 2) : undefined;
      get().setForm(projectId, item, { ...formOf(values), asJson, json });
      focusOf(lab).getState().showItem(projectId, item);
    },
    open(projectId, item) {
      focusOf(lab).getState().showItem(projectId, item);
      if (item.kind === 'resource' && !get().calls[keyOf(projectId, item)]) void get().run(projectId, item);
    },
    async run(projectId, item, values = {}, { fresh, cancelAtProgress, quiet } = {}) {
      const key = keyOf(projectId, item);
      const cancelled = new AbortController();
      let call: Call = { id: ++lastId, values, startedAt: Date.now(), cancel: () => cancelled.abort() };
      const update = (change: Partial<Call>): void => {
        call = { ...call, ...change };
        if (quiet && !call.outcome) return;
        set(({ calls }) => {
          const all = [call, ...(calls[key] ?? []).filter(({ id }) => id !== call.id)].sort(
            (a, b) => b.id - a.id,
          );
          return { calls: { ...calls, [key]: all.filter(({ outcome }, at) => at < MOST_CALLS || !outcome) } };
        });
      };
      const send = async (): Promise<Outcome> => {
        const connection = await serversOf(lab).getState().connectionTo(projectId);
        if (!connection) throw new Problem((text) => text.explorer.notRunning);
        return callItem(connection, item, values, {
          fresh,
          signal: cancelled.signal,
          onSent: (index) => (call = { ...call, request: lab.trace.entries[index] }),
          onTask: (task) => (cancelAtProgress ? call.cancel() : update({ task })),
          onProgress:
            item.kind === 'tool'
              ? (progress) => (cancelAtProgress ? call.cancel() : update({ progress }))
              : undefined,
        });
      };
      update({});
      const start = performance.now();
      const outcome = await new Promise<Outcome>((resolve) => {
        // Also while the server is still starting.
        cancelled.signal.addEventListener('abort', () => resolve({ kind: 'cancelled' }));
        void send().catch(failureOf).then(resolve);
      });
      update({ outcome, ms: performance.now() - start });
      return outcome;
    },
  }));
});
