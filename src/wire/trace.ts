import { laneOf, toEntry, type Entry } from './entry';
import type { TraceEvent } from './events';
import { tryParse } from './json';
import { masked } from './secrets';

/** What one trace holds. Size is counted in characters of text. */
export const LIMITS = { events: 250_000, size: 256 * 2 ** 20 };

/** The one record that the inspector, the lessons and the exports all read. */
export class Trace {
  /** Appended to in place. `clear` starts a new array, so a reader can tell the two apart. */
  entries: Entry[] = [];
  /** The names of the servers, in the order of their first events. Replaced when it changes. */
  servers: readonly string[] = [];
  /** How many events came after the trace was full. */
  missed = 0;
  #size = 0;
  /** Unanswered requests. Several can share a key when a sender reuses an id: the oldest is answered first. */
  readonly #waiting = new Map<string, Entry[]>();
  readonly #lanes = new Set<string>();
  readonly #listeners = new Set<() => void>();

  /** `body` is the parsed `raw`, for a caller that has it already. Undefined means that the trace is full. */
  add(event: TraceEvent, body: unknown = tryParse(event.raw)): Entry | undefined {
    const entry = this.#hasRoomFor(event) ? this.#append(event, body) : undefined;
    if (!entry) this.missed++;
    this.#notify();
    return entry;
  }

  /** The entry that an event would become, without adding it. */
  preview(event: TraceEvent, body: unknown = tryParse(event.raw)): Entry {
    const safe = masked(event);
    const entry = toEntry(this.entries.length, safe, safe.raw === event.raw ? body : tryParse(safe.raw));
    const key = entry.role === 'request' ? undefined : exchangeKey(entry);
    const request = key === undefined ? undefined : this.#waiting.get(key)?.[0];
    if (request) Object.assign(entry, { partner: request.index, method: request.method });
    return entry;
  }

  /** Empties the trace, and gives a function that puts the events back in front of any newer ones. */
  clear(): () => void {
    const cleared = this.entries;
    this.entries = [];
    this.servers = [];
    this.missed = this.#size = 0;
    this.#waiting.clear();
    this.#lanes.clear();
    this.#notify();
    return () => {
      const all = cleared.concat(this.entries);
      this.clear();
      for (const { event } of all) this.add(event);
    };
  }

  /** The listener runs at once on every change, so it should do no more than schedule its work. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }

  // Once full it stays full: a small event kept after a large one was missed would leave a hidden gap.
  #hasRoomFor({ raw }: TraceEvent): boolean {
    return this.missed === 0 && this.entries.length < LIMITS.events && this.#size + raw.length <= LIMITS.size;
  }

  #append(event: TraceEvent, body: unknown): Entry {
    const entry = this.preview(event, body);
    this.entries.push(entry);
    this.#size += event.raw.length;
    this.#pair(entry);
    const lane = laneOf(event);
    if (lane !== undefined && !this.#lanes.has(lane)) this.servers = [...this.#lanes.add(lane)];
    return entry;
  }

  #pair(entry: Entry): void {
    const key = exchangeKey(entry);
    if (key === undefined) return;
    const waiting = this.#waiting.get(key) ?? [];
    if (entry.role === 'request') waiting.push(entry);
    else if (waiting[0]) (waiting.shift() as Entry).partner = entry.index;
    if (waiting.length > 0) this.#waiting.set(key, waiting);
    else this.#waiting.delete(key);
  }
}

/** Each side numbers its own requests, and `1` is not `"1"`, so an id alone pairs nothing. */
function exchangeKey({ event, role, id }: Entry): string | undefined {
  if (role !== 'request' && role !== 'result' && role !== 'error') return undefined;
  if (event.kind === 'model' || event.kind === 'http') return `${event.kind} ${event.exchange}`;
  if (event.kind !== 'mcp' || id === undefined || (typeof id === 'object' && id !== null)) return undefined;
  const clientAsked = (event.from === 'client') === (role === 'request');
  return JSON.stringify([event.connection, clientAsked, id]);
}
