import type { McpEvent, Sender } from '../events';
import { dig } from '../json';
import { Senders } from './senders';

/** A message from another program's file. It has no place in a trace until it is given a connection. */
export interface Logged extends Pick<McpEvent, 'raw' | 'time' | 'server' | 'partial'> {
  body: unknown;
  from?: Sender;
}

interface Run {
  connection: string;
  senders: Senders;
  shookHands: boolean;
  worked: boolean;
}

const MOMENT = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?/;

/** The time that a log line starts with, or 0. */
export function timeIn(text: string): number {
  return Date.parse(MOMENT.exec(text)?.[0].replace(',', '.') ?? '') || 0;
}

/** A log goes on over many starts of a server, and ids begin again at each. This gives each start a connection. */
export class Runs {
  readonly #byServer = new Map<string, Run>();
  #count = 0;

  place({ body, raw, time, from, partial, server = 'server' }: Logged): McpEvent {
    const method = dig(body, 'method');
    let run = this.#byServer.get(server);
    if (!run || (method === 'initialize' && run.worked) || (method === 'server/discover' && run.shookHands)) {
      run = { connection: `run-${++this.#count}`, senders: new Senders(), shookHands: false, worked: false };
      this.#byServer.set(server, run);
    }
    run.shookHands ||= method === 'initialize';
    run.worked ||= method !== undefined && method !== 'server/discover';
    const { connection, senders } = run;
    return {
      kind: 'mcp',
      time,
      connection,
      server,
      from: from ?? senders.of(body),
      raw,
      ...(partial && { partial }),
    };
  }
}
