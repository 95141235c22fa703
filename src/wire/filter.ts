import { isFailure, laneOf, type Entry } from './entry';
import { routeOf, type Party } from './route';

export interface Filter {
  query: string;
  server?: string;
  /** The sender. */
  party?: Party;
  method?: string;
  failures?: boolean;
}

const LONGEST_QUERY = 1000;

function patternOf(unit: string): string {
  const code = unit.charCodeAt(0);
  const hex = code.toString(16).padStart(4, '0');
  if (unit === '\\') return '\\\\{1,2}';
  if (unit === '"' || unit === '/') return `\\\\?${unit}`;
  return code > 126 || '<>&'.includes(unit) ? `(?:\\u${hex}|\\\\u${hex})` : `\\u${hex}`;
}

/** Finds text in any case, also where JSON has escaped it, and as the tree shows it, with a space after a colon. */
function searchPattern(query: string): RegExp {
  const pieces = query
    .trim()
    .slice(0, LONGEST_QUERY)
    .split(/(?<=":) /);
  return new RegExp(pieces.map((piece) => piece.split('').map(patternOf).join('')).join(' ?'), 'i');
}

function holds({ event }: Entry, pattern: RegExp): boolean {
  if (pattern.test(event.raw)) return true;
  if (event.kind === 'mcp') return event.original !== undefined && pattern.test(event.original);
  if (event.kind !== 'http') return false;
  const headers = Object.entries(event.headers).map(([name, value]) => `${name}: ${value}`);
  return pattern.test([event.method, event.url, event.status, ...headers].join('\n'));
}

export function matcherFor({ query, server, party, method, failures }: Filter): (entry: Entry) => boolean {
  const pattern = query.trim() ? searchPattern(query) : undefined;
  return (entry) =>
    (server === undefined || laneOf(entry.event) === server) &&
    (party === undefined || routeOf(entry).from === party) &&
    (method === undefined || entry.method === method) &&
    (!failures || isFailure(entry)) &&
    (!pattern || holds(entry, pattern));
}

/** The entries that pass a test. As the trace grows, only the new ones are looked at. */
export class Sieve {
  readonly #kept: Entry[] = [];
  readonly #entries: readonly Entry[];
  readonly #test: (entry: Entry) => boolean;
  #seen = 0;

  constructor(entries: readonly Entry[], test: (entry: Entry) => boolean) {
    this.#entries = entries;
    this.#test = test;
  }

  /** The same array each time, appended to. */
  upTo(count: number): readonly Entry[] {
    for (; this.#seen < count; this.#seen++) {
      const entry = this.#entries[this.#seen];
      if (entry && this.#test(entry)) this.#kept.push(entry);
    }
    return this.#kept;
  }
}
