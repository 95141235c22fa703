import type { Entry } from './entry';
import type { McpEvent } from './events';
import { dig, textAt } from './json';
import { JsonText } from './json-text';

/** Each side numbers its own requests, and `1` is not `"1"`, so an id alone pairs nothing. */
function keyOf({ connection, from }: McpEvent, sentBySameSide: boolean, id: unknown): string {
  const asker = (from === 'client') === sentBySameSide ? 'c' : 's';
  return `${asker}${connection.length} ${connection}${typeof id === 'string' ? `"${id}` : textAt(id)}`;
}

function exchangeKey({ event, role, id }: Entry): string | undefined {
  if (role !== 'request' && role !== 'result' && role !== 'error') return undefined;
  if (event.kind === 'model' || event.kind === 'http') return `${event.kind} ${event.exchange}`;
  if (event.kind !== 'mcp' || id === undefined || (typeof id === 'object' && id !== null)) return undefined;
  const key = keyOf(event, role === 'request', id);
  if (typeof id !== 'number' || Math.abs(id) <= Number.MAX_SAFE_INTEGER) return key;
  // Parsing has rounded it, so only its digits tell it from its neighbours.
  const json = new JsonText(event.raw);
  return key + json.slice(json.find(json.root, 'id') ?? json.root);
}

/** A line for each key, in which the oldest is served first. */
class Queues {
  readonly #queues = new Map<string, { entries: Entry[]; next: number }>();

  add(key: string, entry: Entry): void {
    const queue = this.#queues.get(key);
    if (queue) queue.entries.push(entry);
    else this.#queues.set(key, { entries: [entry], next: 0 });
  }

  first(key: string): Entry | undefined {
    const queue = this.#queues.get(key);
    return queue?.entries[queue.next];
  }

  take(key: string): Entry | undefined {
    const queue = this.#queues.get(key);
    const entry = queue?.entries[queue.next++];
    if (queue && queue.next === queue.entries.length) this.#queues.delete(key);
    return entry;
  }
}

/** Joins each reply to its request, and to the same thread whatever else is said about that request. */
export class Pairing {
  readonly #unanswered = new Queues();
  readonly #toRetry = new Queues();
  readonly #byToken = new Map<string, Entry>();

  /** Fills in a reply that is not recorded yet, and leaves its request waiting. */
  preview(entry: Entry): void {
    const key = entry.role === 'request' ? undefined : exchangeKey(entry);
    const request = key === undefined ? undefined : this.#unanswered.first(key);
    if (request) joinReply(entry, request);
  }

  add(entry: Entry, body: unknown): void {
    const key = exchangeKey(entry);
    if (key !== undefined && entry.role === 'request') {
      entry.thread = entry.index;
      this.#unanswered.add(key, entry);
    } else if (key !== undefined) {
      const request = this.#unanswered.take(key);
      if (request) {
        request.partner = entry.index;
        joinReply(entry, request);
      }
    }
    if (entry.event.kind === 'mcp')
      entry.thread = this.#follow(entry, entry.event, body)?.thread ?? entry.thread;
  }

  /** The earlier entry that a message goes on from. */
  #follow(entry: Entry, event: McpEvent, body: unknown): Entry | undefined {
    const params = dig(body, 'params');
    const retryKey = (state: unknown): string =>
      JSON.stringify([event.connection, entry.method, textAt(state, 'requestState')]);
    if (entry.role === 'request') {
      const token = dig(params, '_meta', 'progressToken');
      if (token !== undefined) this.#byToken.set(keyOf(event, true, token), entry);
      const retries = (dig(params, 'inputResponses') ?? dig(params, 'requestState')) !== undefined;
      return retries ? this.#toRetry.take(retryKey(params)) : undefined;
    }
    if (entry.role !== 'notification') {
      const result = dig(body, 'result');
      if (dig(result, 'resultType') === 'input_required') this.#toRetry.add(retryKey(result), entry);
      return undefined;
    }
    if (entry.method === 'notifications/progress') {
      return this.#byToken.get(keyOf(event, false, dig(params, 'progressToken')));
    }
    const cancelled = entry.method === 'notifications/cancelled' ? dig(params, 'requestId') : undefined;
    const id = cancelled ?? dig(params, '_meta', 'io.modelcontextprotocol/subscriptionId');
    if (id === undefined) return undefined;
    const own = cancelled === undefined ? undefined : this.#unanswered.first(keyOf(event, true, id));
    return own ?? this.#unanswered.first(keyOf(event, false, id));
  }
}

function joinReply(reply: Entry, request: Entry): void {
  reply.partner = request.index;
  reply.method = request.method;
  reply.thread = request.thread;
}

/** A test for the entries that belong with one: its thread, its HTTP exchange, and the model's part in a call. */
export function relatedTo(entry: Entry, entries: readonly Entry[]): (other: Entry) => boolean {
  const callsOf = ({ index, thread, toolUses }: Entry): readonly string[] => {
    const first = entries[thread ?? index]?.event;
    return toolUses ?? (first?.kind === 'mcp' && first.cause !== undefined ? [first.cause] : []);
  };
  const exchangeOf = ({ event }: Entry): string | undefined =>
    'exchange' in event ? event.exchange : undefined;
  const calls = new Set(callsOf(entry));
  return (other) =>
    (entry.thread !== undefined && other.thread === entry.thread) ||
    (exchangeOf(entry) !== undefined && exchangeOf(other) === exchangeOf(entry)) ||
    callsOf(other).some((id) => calls.has(id));
}
