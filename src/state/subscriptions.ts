import { createStore } from 'zustand';
import type { Connection } from '@/host/connection';
import type { Phrase } from '@/i18n/catalogue';
import { phraseOf } from '@/i18n/problem';
import type { JsonObject } from '@/wire/json';
import { explorerOf } from './explorer';
import type { Item } from './focus';
import { perLab } from './lab';
import { serversOf } from './servers';

export interface Subscription {
  projectId: string;
  uri: string;
  updates: number;
  /** Why the server refused it. */
  trouble?: Phrase;
}

/** The explorer's item in which a subscribed resource is shown. */
interface Shown {
  item: Item;
  values: JsonObject;
}

interface SubscriptionsState {
  /** By `subscriptionKey`. */
  subscriptions: Record<string, Subscription>;
  /** Reads the resource again at each update, and subscribes again after a restart. Settles when the server has replied. */
  subscribe: (projectId: string, uri: string, shown?: Shown) => Promise<void>;
  unsubscribe: (projectId: string, uri: string) => void;
}

export function subscriptionKey(projectId: string, uri: string): string {
  return JSON.stringify([projectId, uri]);
}

/** Runs `work` one at a time. Any number of requests that come meanwhile make one more run. */
function coalesced(work: () => Promise<unknown>): () => void {
  let wanted = 0;
  const drain = async (): Promise<void> => {
    while (wanted > 0) {
      wanted = 1;
      await work();
      wanted--;
    }
  };
  return () => void (wanted++ === 0 && drain());
}

export const subscriptionsOf = perLab((lab) => {
  const endings = new Map<string, AbortController>();
  const servers = serversOf(lab);
  return createStore<SubscriptionsState>((set, get) => ({
    subscriptions: {},
    async subscribe(
      projectId,
      uri,
      { item, values } = { item: { kind: 'resource', name: uri }, values: {} },
    ) {
      await servers.getState().connectionTo(projectId);
      get().unsubscribe(projectId, uri);
      const key = subscriptionKey(projectId, uri);
      const ending = new AbortController();
      endings.set(key, ending);
      const onEnd = (act: () => void): void =>
        ending.signal.aborted ? act() : ending.signal.addEventListener('abort', act);
      let updates = 0;
      const publish = (trouble?: Phrase): void => {
        if (ending.signal.aborted) return;
        set(({ subscriptions }) => ({
          subscriptions: { ...subscriptions, [key]: { projectId, uri, updates, trouble } },
        }));
      };
      const read = coalesced(() =>
        explorerOf(lab).getState().run(projectId, item, values, { fresh: true, quiet: true }),
      );
      const onUpdate = (): void => {
        updates++;
        publish();
        read();
      };
      const watch = async (connection: Connection | undefined): Promise<void> => {
        publish();
        await connection?.watch(uri, onUpdate).then(onEnd, (error: unknown) => publish(phraseOf(error)));
      };
      const watching = watch(servers.getState().servers[projectId]?.connection);
      onEnd(
        servers.subscribe((now, before) => {
          const connection = now.servers[projectId]?.connection;
          if (connection && connection !== before.servers[projectId]?.connection)
            void watch(connection).then(read);
        }),
      );
      await watching;
    },
    unsubscribe(projectId, uri) {
      const key = subscriptionKey(projectId, uri);
      endings.get(key)?.abort();
      endings.delete(key);
      set(({ subscriptions: { [key]: _ended, ...subscriptions } }) => ({ subscriptions }));
    },
  }));
});
