import { now, type HttpEvent, type McpEvent, type OutputEvent, type ProcessEvent } from '@/wire/events';
import { randomId } from '@/wire/ids';
import { tryParse } from '@/wire/json';
import type { Trace } from '@/wire/trace';

type Unstamped<Event> = Event extends unknown ? Omit<Event, 'time' | 'connection' | 'server'> : never;

export type Crossing = Omit<Unstamped<McpEvent>, 'kind'>;

/** The point that all of one connection's text passes, whatever the transport. */
export class Tap {
  readonly connection = randomId();
  readonly server: string;
  readonly #trace: Trace;

  constructor(trace: Trace, server: string) {
    this.#trace = trace;
    this.server = server;
  }

  /** Records one message and hands it on, with its parsed body and its index in the trace. */
  pass(crossing: Crossing, deliver: (raw: string, body: unknown, index: number | undefined) => void): void {
    const body = tryParse(crossing.raw);
    const entry = this.#trace.add({ kind: 'mcp', ...this.#stamp(), ...crossing }, body);
    deliver(crossing.raw, body, entry?.index);
  }

  /** Records what happens around the messages. */
  note(event: Unstamped<OutputEvent | HttpEvent | ProcessEvent>): void {
    this.#trace.add({ ...event, ...this.#stamp() }, null);
  }

  #stamp(): Pick<McpEvent, 'time' | 'connection' | 'server'> {
    return { time: now(), connection: this.connection, server: this.server };
  }
}
