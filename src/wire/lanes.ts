import { laneOf, type Entry } from './entry';
import { routeOf, type Party } from './route';

/** More would be too narrow to read. The servers beyond them share the last lane. */
const MOST_SERVER_LANES = 6;

export interface Lane {
  party: Exclude<Party, 'outside'>;
  /** A server's name. Absent on the lane that several share. */
  name?: string;
  /** From 0 at the left edge to 1 at the right. */
  x: number;
}

/** Where each party stands in a diagram. */
export class Lanes {
  readonly all: Lane[];
  /** How many servers share the last lane, if any do. */
  readonly sharing: number;
  readonly #host: Lane;
  readonly #servers: Lane[];

  constructor(servers: readonly string[], withModel: boolean) {
    this.sharing = servers.length > MOST_SERVER_LANES ? servers.length - MOST_SERVER_LANES + 1 : 0;
    const names = this.sharing > 0 ? [...servers.slice(0, MOST_SERVER_LANES - 1), undefined] : servers;
    const many = names.length > 1;
    const first = withModel || many ? 0.09 : 0.14;
    const last = many ? 0.98 : 0.94;
    const host = withModel ? (many ? 0.39 - Math.min(names.length, 5) * 0.012 : 0.49) : first;
    // The nearest server gets more room than the others: every label starts at the host.
    const step = (last - host) / (names.length + (many ? 0.4 : 0));
    this.#host = { party: 'host', x: host };
    this.#servers = names.map((name, at) => ({
      party: 'server',
      name,
      x: last - (names.length - 1 - at) * step,
    }));
    this.all = [...(withModel ? [{ party: 'model', x: first } as const] : []), this.#host, ...this.#servers];
  }

  /** Where an entry starts and, if it is a message, where it ends. `shared` says that its lane does not name its server. */
  place(entry: Entry): { from: number; to?: number; shared: boolean } {
    const name = laneOf(entry.event);
    const server = this.#servers.find((lane) => lane.name === name) ?? this.#servers.at(-1) ?? this.#host;
    const xs = { model: this.all[0]?.x ?? 0, host: this.#host.x, server: server.x, outside: server.x + 0.08 };
    const { from, to } = routeOf(entry);
    return { from: xs[from], to: to && xs[to], shared: name !== undefined && server.name !== name };
  }
}

/** Names the lane of a party that belongs to a server without being one. */
export function sideLane(server: string, party: 'OAuth' | 'App'): string {
  return `${server} · ${party}`;
}

export function isSideLane(name = ''): boolean {
  return / · (OAuth|App)$/.test(name);
}
