import type { Sender } from '../events';
import { dig, isObject } from '../json';
import { isMethod, senderOf } from '../notes/methods';

export const otherSide = (side: Sender): Sender => (side === 'client' ? 'server' : 'client');

/** Fields of the results that only a client gives: to elicitation, roots and sampling. */
const CLIENT_RESULT = ['action', 'roots', 'model'];

/** Works out who sent each of a run of bare messages, from its method or from the request that it refers to. */
export class Senders {
  /** By id, the latest last. The first stays, so that a repeated reply is put on the same side. */
  readonly #askers = new Map<unknown, Sender[]>();
  readonly #tokenOwners = new Map<unknown, Sender>();

  of(message: unknown): Sender {
    if (Array.isArray(message)) return message.map((item) => this.of(item))[0] ?? 'client';
    if (!isObject(message)) return 'server';
    const { id, method, params, result } = message;
    const askers = this.#askers.get(id) ?? [];
    if (typeof method !== 'string') {
      const asker = askers.length > 1 ? askers.pop() : askers[0];
      if (asker) return otherSide(asker);
      return CLIENT_RESULT.some((key) => dig(result, key) !== undefined) ? 'client' : 'server';
    }
    const usual = isMethod(method) ? (senderOf(method, 'legacy') ?? senderOf(method, 'modern')) : undefined;
    const fixed = usual === 'client' || usual === 'server' ? usual : undefined;
    if (id === undefined) return fixed ?? this.#notifier(method, params);
    // Either side may ping, and neither uses an id twice.
    const from = fixed ?? (method === 'ping' && askers[0] === 'client' ? 'server' : 'client');
    askers.push(from);
    this.#askers.set(id, askers);
    this.#tokenOwners.set(dig(params, '_meta', 'progressToken'), from);
    return from;
  }

  #notifier(method: string, params: unknown): Sender {
    if (method === 'notifications/cancelled')
      return this.#askers.get(dig(params, 'requestId'))?.at(-1) ?? 'client';
    if (method !== 'notifications/progress') return 'server';
    return otherSide(this.#tokenOwners.get(dig(params, 'progressToken')) ?? 'client');
  }
}
