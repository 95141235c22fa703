type Stop = () => void;

interface Watch {
  listeners: Set<() => void>;
  opened: Promise<Stop>;
}

/** An update may name a part of the resource that was subscribed to. */
function covers(watched: string, updated: string): boolean {
  return updated === watched || updated.startsWith(watched.endsWith('/') ? watched : `${watched}/`);
}

/** Shares one subscription to a resource among all who watch it. */
export class Watches {
  readonly #subscribe: (uri: string) => Promise<Stop>;
  readonly #watches = new Map<string, Watch>();

  constructor(subscribe: (uri: string) => Promise<Stop>) {
    this.#subscribe = subscribe;
  }

  async add(uri: string, onUpdate: () => void): Promise<Stop> {
    const watch = this.#watches.get(uri) ?? { listeners: new Set(), opened: this.#subscribe(uri) };
    this.#watches.set(uri, watch);
    const listener = (): void => onUpdate();
    watch.listeners.add(listener);
    const unsubscribe = await watch.opened.catch((error: unknown) => {
      this.#watches.delete(uri);
      throw error;
    });
    return () => {
      if (!watch.listeners.delete(listener) || watch.listeners.size > 0) return;
      this.#watches.delete(uri);
      unsubscribe();
    };
  }

  announce(updated: string): void {
    for (const [uri, { listeners }] of this.#watches) {
      if (covers(uri, updated)) for (const listener of listeners) listener();
    }
  }
}
