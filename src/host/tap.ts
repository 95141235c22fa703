import type { Entry } from '@/wire/entry';
import {
  now,
  type HttpEvent,
  type McpEvent,
  type OutputEvent,
  type ProcessEvent,
  type Sender,
} from '@/wire/events';
import { randomId } from '@/wire/ids';
import { tryParse } from '@/wire/json';
import type { Trace } from '@/wire/trace';
import { gateOf, type Gate } from './gate';
import { HandIds } from './hand-ids';

type Unstamped<Event> = Event extends unknown ? Omit<Event, 'time' | 'connection' | 'server'> : never;

export interface Crossing extends Omit<Unstamped<McpEvent>, 'kind'> {
  /** Told once the message has crossed, or, without an entry, that it never will. */
  onRecorded?: (entry?: Entry) => void;
}

/** The point that all of one connection's text passes, whatever the transport. */
export class Tap {
  readonly connection = randomId();
  readonly server: string;
  readonly trace: Trace;
  readonly gate: Gate;
  readonly ids: Record<Sender, HandIds> = { client: new HandIds(), server: new HandIds() };
  /** Set by the transport: sends the user's text through `pass`, as if the side in `from` had written it. */
  inject: ((crossing: Crossing) => void) | undefined;

  constructor(trace: Trace, server: string) {
    this.trace = trace;
    this.gate = gateOf(trace);
    this.server = server;
  }

  /**
   * Records one message and hands it on, with its parsed body and its index in the trace.
   * On a paused wire that happens later, perhaps with other text. `withheld` is called in place of `deliver`
   * when the user drops the message, or when it answers one that the user sent.
   */
  pass(
    { onRecorded, ...crossing }: Crossing,
    deliver: (raw: string, body: unknown, index: number | undefined) => void,
    withheld?: () => void,
  ): void {
    const byHand = crossing.touched === 'composed';
    const written = tryParse(crossing.raw);
    const bodyOf = (raw: string): unknown => (raw === crossing.raw ? written : tryParse(raw));
    const ids = this.ids[crossing.from];
    const raw = byHand ? ids.fromUser(crossing.raw, written) : ids.fromSide(crossing.raw, written);
    const moved = raw !== crossing.raw && { raw, original: crossing.raw };
    this.gate.enter({
      event: { kind: 'mcp', ...this.#stamp(), ...crossing, ...moved },
      body: bodyOf(raw),
      lost() {
        onRecorded?.();
        withheld?.();
      },
      cross: (event) => {
        const body = bodyOf(event.raw);
        const entry = this.trace.add({ ...event, time: now() }, body);
        onRecorded?.(entry);
        const text = this.ids[crossing.from === 'client' ? 'server' : 'client'].toSide(event.raw, body);
        if (text === undefined) withheld?.();
        else deliver(text, text === event.raw ? body : tryParse(text), entry?.index);
      },
    });
  }

  /** Records what happens around the messages. */
  note(event: Unstamped<OutputEvent | HttpEvent | ProcessEvent>): void {
    if (event.kind === 'process' && event.state !== 'started') {
      this.gate.flush((held) => held.kind === 'mcp' && held.connection === this.connection);
    }
    this.trace.add({ ...event, ...this.#stamp() }, null);
  }

  #stamp(): Pick<McpEvent, 'time' | 'connection' | 'server'> {
    return { time: now(), connection: this.connection, server: this.server };
  }
}
