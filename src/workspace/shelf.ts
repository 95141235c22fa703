import { clear, createStore, keys, promisifyRequest } from 'idb-keyval';
import type * as z from 'zod';
import { randomId } from '@/wire/ids';

/** The version of every record written here. */
const FORMAT_VERSION = 1;

interface StoredRecord {
  version: number;
  /** Changes with each write, so that a tab can tell that another wrote since it last looked. */
  revision: string;
  value: unknown;
}

export type StorageTrouble = 'cannot-save' | 'conflict' | 'unreadable';

export interface ShelfOptions<Value> {
  /**
   * What to store when another tab wrote the same key first: usually both values, under two keys, or a merge.
   * Without it this tab's value wins, and the user is told.
   */
  resolve?: (key: string, mine: Value, theirs: Value) => Record<string, Value>;
  /** Another tab changed a key, or a conflict was resolved. No value means that it was removed. */
  onChange?: (key: string, value: Value | undefined) => void;
}

const database = createStore('mcp-glassbox', 'saved');
const troubleListeners = new Set<(trouble: StorageTrouble) => void>();

let savesUnderWay = 0;

export const isSaving = (): boolean => savesUnderWay > 0;

export function onStorageTrouble(listener: (trouble: StorageTrouble) => void): void {
  troubleListeners.add(listener);
}

function report(trouble: StorageTrouble): void {
  for (const listener of troubleListeners) listener(trouble);
}

/** The name of every shelf that holds something. None, if storage is refused. */
export async function shelfNames(): Promise<string[]> {
  const fullKeys = await keys<string>(database).catch(() => []);
  return [...new Set(fullKeys.map((key) => key.slice(0, key.indexOf('\n'))))];
}

export function clearShelves(): Promise<void> {
  return clear(database);
}

/** Saved values of one kind. It never throws: when storage fails, the app goes on and the user is told. */
export class Shelf<Value> {
  readonly #prefix: string;
  readonly #schema: z.ZodType<Value>;
  readonly #options: ShelfOptions<Value>;
  readonly #otherTabs: BroadcastChannel;
  readonly #revisions = new Map<string, string | undefined>();
  readonly #unsaved = new Map<string, Value | undefined>();
  #saving: Promise<void> | undefined;

  constructor(name: string, schema: z.ZodType<Value>, options: ShelfOptions<Value> = {}) {
    this.#prefix = `${name}\n`;
    this.#schema = schema;
    this.#options = options;
    this.#otherTabs = new BroadcastChannel(`mcp-glassbox ${name}`);
    this.#otherTabs.onmessage = ({ data }: MessageEvent<[string, StoredRecord | undefined]>) =>
      this.#adopt(...data);
  }

  async readAll(): Promise<Map<string, Value>> {
    const values = new Map<string, Value>();
    try {
      const range = IDBKeyRange.bound(this.#prefix, `${this.#prefix}\uffff`);
      const [fullKeys, records] = await database('readonly', (store) =>
        Promise.all([promisifyRequest(store.getAllKeys(range)), promisifyRequest(store.getAll(range))]),
      );
      (fullKeys as string[]).forEach((fullKey, index) => {
        const key = fullKey.slice(this.#prefix.length);
        const record = records[index] as StoredRecord;
        const value = this.#restore(record);
        if (value === undefined) return report('unreadable');
        this.#revisions.set(key, record.revision);
        values.set(key, value);
      });
    } catch {
      report('cannot-save');
    }
    return values;
  }

  /** Saves at once; no value removes the key. Writes that arrive during a save go together in the next. */
  write(key: string, value: Value | undefined): Promise<void> {
    this.#unsaved.set(key, value);
    return (this.#saving ??= this.#saveAll());
  }

  close(): void {
    void Promise.resolve(this.#saving).then(() => this.#otherTabs.close());
  }

  #restore(record: StoredRecord): Value | undefined {
    return record.version === FORMAT_VERSION ? this.#schema.safeParse(record.value).data : undefined;
  }

  #adopt(key: string, record: StoredRecord | undefined): void {
    // With an edit of our own on its way, the stale revision is what reveals the conflict.
    if (this.#unsaved.has(key) || !this.#options.onChange) return;
    const value = record && this.#restore(record);
    if (record && value === undefined) return;
    this.#revisions.set(key, record?.revision);
    this.#options.onChange(key, value);
  }

  async #saveAll(): Promise<void> {
    savesUnderWay++;
    try {
      while (this.#unsaved.size > 0) await this.#save(new Map(this.#unsaved));
    } catch {
      // What failed stays unsaved, and goes again with the next write.
      report('cannot-save');
    }
    this.#saving = undefined;
    savesUnderWay--;
  }

  async #save(batch: Map<string, Value | undefined>): Promise<void> {
    const written = new Map<string, StoredRecord | undefined>();
    await database('readwrite', async (store) => {
      const committed = promisifyRequest(store.transaction);
      const puts = [...batch].map(async ([key, mine]) => {
        const stored = await promisifyRequest<StoredRecord | undefined>(store.get(this.#prefix + key));
        for (const [target, value] of this.#reconcile(key, mine, stored)) {
          const record =
            value === undefined ? undefined : { version: FORMAT_VERSION, revision: randomId(), value };
          if (record) store.put(record, this.#prefix + target);
          else store.delete(this.#prefix + target);
          written.set(target, record);
        }
      });
      await Promise.all([committed, ...puts]);
    });
    for (const [key, value] of batch) if (this.#unsaved.get(key) === value) this.#unsaved.delete(key);
    for (const [key, record] of written) {
      this.#otherTabs.postMessage([key, record]);
      if (record?.value === batch.get(key)) this.#revisions.set(key, record?.revision);
      else this.#adopt(key, record);
    }
  }

  #reconcile(
    key: string,
    mine: Value | undefined,
    stored: StoredRecord | undefined,
  ): [string, Value | undefined][] {
    if (!stored || stored.revision === this.#revisions.get(key)) return [[key, mine]];
    const theirs = this.#restore(stored);
    if (theirs === undefined) {
      // Probably written by a newer release, which must find it whole.
      report('unreadable');
      return [];
    }
    report('conflict');
    if (mine === undefined) return [[key, theirs]];
    return Object.entries(this.#options.resolve?.(key, mine, theirs) ?? { [key]: mine });
  }
}
