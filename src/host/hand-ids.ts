import { dig, isObject } from '@/wire/json';
import { withValue } from '@/wire/json-text';

const SUBSCRIPTION = ['params', '_meta', 'io.modelcontextprotocol/subscriptionId'];
const CANCELLED = ['params', 'requestId'];

const isRequest = (body: unknown): boolean => isObject(body) && 'method' in body && 'id' in body;
const isReply = (body: unknown): boolean => isObject(body) && !('method' in body);

/**
 * Keeps the requests that the user sends in one side's name apart from that side's own.
 * Two requests with one id would get replies that cannot be told apart, so the later one takes another id.
 */
export class HandIds {
  /** Ids of the side's own unanswered requests. */
  readonly #own = new Set<unknown>();
  readonly #byHand = new Set<unknown>();
  readonly #tokens = new Set<unknown>();
  /** From the id on the wire to the one that the side chose. */
  readonly #renamed = new Map<unknown, unknown>();

  /** An id that neither the side nor the user has used. */
  fresh(prefix = 'hand'): string {
    let count = 1;
    while (this.#byHand.has(`${prefix}-${count}`) || this.#own.has(`${prefix}-${count}`)) count++;
    return `${prefix}-${count}`;
  }

  /** The text to send for a message of the user's. */
  fromUser(raw: string, body: unknown): string {
    let text = raw;
    const batch = Array.isArray(body);
    for (const [position, message] of (batch ? (body as unknown[]) : [body]).entries()) {
      if (!isObject(message) || !('id' in message) || 'result' in message || 'error' in message) continue;
      const id = this.#own.has(message.id) ? this.fresh() : message.id;
      if (id !== message.id) text = withValue(text, batch ? [position, 'id'] : ['id'], id);
      this.#byHand.add(id);
      this.#tokens.add(dig(message, 'params', '_meta', 'progressToken'));
    }
    return text;
  }

  /** The text to send for a message of the side's own. */
  fromSide(raw: string, body: unknown): string {
    if (isRequest(body)) {
      const chosen = dig(body, 'id');
      const id = this.#byHand.has(chosen) ? this.fresh('moved') : chosen;
      this.#own.add(id);
      this.#tokens.delete(dig(body, 'params', '_meta', 'progressToken'));
      if (id === chosen) return raw;
      this.#renamed.set(id, chosen);
      return withValue(raw, ['id'], id);
    }
    if (dig(body, 'method') !== 'notifications/cancelled') return raw;
    const moved = [...this.#renamed].find(([, chosen]) => chosen === dig(body, ...CANCELLED));
    return moved ? withValue(raw, CANCELLED, moved[0]) : raw;
  }

  /** The text to hand to the side, or undefined for a message that is meant for the user. */
  toSide(raw: string, body: unknown): string | undefined {
    if (isReply(body)) this.#own.delete(dig(body, 'id'));
    if (this.#byHand.size === 0) return raw;
    const method = dig(body, 'method');
    const token = method === 'notifications/progress' ? dig(body, 'params', 'progressToken') : undefined;
    if (token !== undefined && this.#tokens.has(token) && !this.#own.has(token)) return undefined;
    const path = isReply(body) ? ['id'] : SUBSCRIPTION;
    const id = dig(body, ...path);
    if (this.#renamed.has(id)) return withValue(raw, path, this.#renamed.get(id));
    return this.#byHand.has(id) ? undefined : raw;
  }
}
