import type { Era, Sender } from '../events';
import type { JsonObject } from '../json';
import { Ledger } from './ledger';

/** What the trace has shown so far of one client and one server. */
export class Connection {
  /** `launch`: the start of the process was recorded. `opening`: its first message was. Else the trace began later. */
  seenFrom?: 'launch' | 'opening';
  hasSpoken = false;
  era?: Era;
  /** Of the legacy handshake; undefined while none has been seen. */
  handshake?: 'asked' | 'answered' | 'done';
  /** The negotiated legacy version. */
  version?: string;
  capabilities: Partial<Record<Sender, JsonObject>> = {};
  sent: Record<Sender, Ledger> = { client: new Ledger(), server: new Ledger() };
  readonly #states = new Map<() => unknown, unknown>();

  /** The state that a rule keeps on this connection, made on first use. */
  state<State>(create: () => State): State {
    if (!this.#states.has(create)) this.#states.set(create, create());
    return this.#states.get(create) as State;
  }

  /** A new session: ids, handshake and capabilities start afresh, while an HTTP exchange under way goes on. */
  startAgain(): void {
    this.seenFrom ??= 'opening';
    this.handshake = this.version = undefined;
    this.sent = { client: new Ledger(), server: new Ledger() };
  }

  /** Whether requests of this side may be running that were sent before the trace began. */
  mayHideRequests(sender: Sender): boolean {
    const { firstId } = this.sent[sender];
    return this.seenFrom === undefined && firstId !== 0 && firstId !== 1;
  }

  /** Whether this id may be that of a request sent before the trace began. */
  mayPredate(sender: Sender, id: unknown): boolean {
    if (this.seenFrom !== undefined || (sender === 'server' && this.era === 'modern')) return false;
    return this.sent[sender].isBeforeFirst(id);
  }

  /** Whether the negotiated version is known to be from before the given one. Versions are dates. */
  isOlderThan(version: string): boolean {
    return this.version !== undefined && this.version < version;
  }
}
