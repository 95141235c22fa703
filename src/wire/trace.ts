import { toEntry, type Entry } from './entry';
import type { TraceEvent } from './events';
import { tryParse } from './json';

/** The one record that the inspector, the lessons and the exports all read. */
export class Trace {
  /** Appended to in place. `clear` starts a new array, so a reader can tell the two apart. */
  entries: Entry[] = [];
  readonly #waiting = new Map<string, Entry>();
  readonly #listeners = new Set<() => void>();

  /** `body` is the parsed `raw`, for a caller that has it already. Undefined means that the trace is full. */
  add(event: TraceEvent, body: unknown = tryParse(event.raw)): Entry | undefined {
    const entry = toEntry(this.entries.length, event, body);
    this.#pair(entry);
    this.entries.push(entry);
    this.#notify();
    return entry;
  }

  clear(): void {
    this.entries = [];
    this.#waiting.clear();
    this.#notify();
  }

  /** The listener runs at once on every change, so it should do no more than schedule its work. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }

  #pair(entry: Entry): void {
    const key = exchangeKey(entry);
    if (key === undefined) return;
    if (entry.role === 'request') {
      this.#waiting.set(key, entry);
      return;
    }
    const request = this.#waiting.get(key);
    if (!request) return;
    this.#waiting.delete(key);
    request.partner = entry.index;
    entry.partner = request.index;
    entry.method = request.method;
  }
}

/** Each side numbers its own requests, and `1` is not `"1"`, so an id alone pairs nothing. */
function exchangeKey({ event, role, id }: Entry): string | undefined {
  if (role !== 'request' && role !== 'result' && role !== 'error') return undefined;
  if (event.kind === 'model' || event.kind === 'http') return `${event.kind} ${event.exchange}`;
  if (event.kind !== 'mcp') return undefined;
  const clientAsked = (event.from === 'client') === (role === 'request');
  return JSON.stringify([event.connection, clientAsked, id]);
}
