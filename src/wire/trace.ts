import { bodyOf, laneOf, toEntry, type Entry } from './entry';
import type { TraceEvent } from './events';
import { Pairing } from './pairing';
import { masked } from './secrets';

/** What one trace holds. Size is that of its file in bytes, so whatever is exported can be opened again. */
export const LIMITS = { events: 250_000, size: 256 * 2 ** 20 };

const HEADER_ROOM = 64;
const NOT_ASCII = /[\u0080-\uffff]/;

function sizeInFile(event: TraceEvent): number {
  const line = JSON.stringify(event);
  return 1 + (NOT_ASCII.test(line) ? new TextEncoder().encode(line).length : line.length);
}

/** The one record that the inspector, the lessons and the exports all read. */
export class Trace {
  /** Appended to in place. `clear` starts a new array, so a reader can tell the two apart. */
  entries: Entry[] = [];
  /** The names of the servers, in the order of their first events. Appended to in place. */
  servers: string[] = [];
  /** How many events came after the trace was full. */
  missed = 0;
  #size = HEADER_ROOM;
  #pairing = new Pairing();
  readonly #lanes = new Set<string>();
  readonly #listeners = new Set<() => void>();

  /** `body` is the parsed `raw`, for a caller that has it already. Undefined means that the trace is full. */
  add(event: TraceEvent, body: unknown = bodyOf({ event })): Entry | undefined {
    // Once full it stays full: a small event kept after a large one was missed would leave a hidden gap.
    const entry = this.missed === 0 ? this.#append(event, body) : undefined;
    if (!entry) this.missed++;
    this.#notify();
    return entry;
  }

  /** The entry that an event would become, without adding it. */
  preview(event: TraceEvent, body: unknown = bodyOf({ event })): Entry {
    const entry = this.#entryFor(event, body);
    this.#pairing.preview(entry);
    return entry;
  }

  /** Empties the trace, and gives a function that puts the events back in front of any newer ones. */
  clear(): () => void {
    const cleared = this.entries;
    this.entries = [];
    this.servers = [];
    this.missed = 0;
    this.#size = HEADER_ROOM;
    this.#pairing = new Pairing();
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

  #append(event: TraceEvent, body: unknown): Entry | undefined {
    const entry = this.#entryFor(event, body);
    this.#size += sizeInFile(entry.event);
    if (this.entries.length >= LIMITS.events || this.#size > LIMITS.size) return undefined;
    this.entries.push(entry);
    this.#pairing.add(entry, body);
    const lane = laneOf(event);
    if (lane !== undefined && !this.#lanes.has(lane)) {
      this.#lanes.add(lane);
      this.servers.push(lane);
    }
    return entry;
  }

  #entryFor(event: TraceEvent, body: unknown): Entry {
    const safe = masked(event);
    return toEntry(this.entries.length, safe, safe.raw === event.raw ? body : bodyOf({ event: safe }));
  }
}
