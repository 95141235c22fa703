import { dig, isObject } from '../json';
import { META } from '../notes/methods';
import type { Connection } from './connection';
import { isId } from './envelope';
import type { Ledger, Request } from './ledger';
import { peerOf, quote, type Message } from './message';

const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const METHOD_NOT_FOUND = -32601;

export function toRequest({ body, method = '', era, params }: Omit<Message, 'report'>): Request {
  const target = params.name ?? params.uri ?? params.cursor;
  const capabilities = dig(params, '_meta', META.capabilities);
  return {
    id: body.id,
    method,
    era,
    target: typeof target === 'string' ? target : undefined,
    asTask: 'task' in params,
    capabilities: isObject(capabilities) ? capabilities : undefined,
    state: 'open',
    shadowed: 0,
  };
}

/** Records a request, and finds the request of a reply. */
export function checkPairing(message: Message, connection: Connection): void {
  const { role, from, method } = message;
  if (role === 'notification') connection.sent[from].notification = method;
  else if (role === 'request') recordRequest(message, connection.sent[from]);
  else checkReply(message, connection);
}

function recordRequest(message: Message, ledger: Ledger): void {
  const { body, era, report } = message;
  const request = (message.request = toRequest(message));
  if (!isId(body.id) || body.jsonrpc !== '2.0') ledger.unreadable = true;
  const earlier = ledger.get(body.id);
  // The probe belongs to no session, and may never be answered.
  if (earlier && earlier.state !== 'lost' && (earlier.method !== 'server/discover' || era === 'modern')) {
    if (earlier.state === 'open') report('id-pending', ['id'], quote(body.id));
    else if (era === 'legacy') report('id-reused', ['id'], quote(body.id));
    else if (earlier.askedBack && earlier.method === request.method) report('retry-id', ['id']);
    if (earlier.state === 'open') request.shadowed = earlier.shadowed + 1;
  }
  ledger.waiting += 1;
  ledger.add(request);
}

function checkReply(message: Message, connection: Connection): void {
  const { body, request, result, report } = message;
  const asker = peerOf(message.from);
  const ledger = connection.sent[asker];
  if (request?.state === 'answered') return report('reply-repeated', ['id'], quote(body.id));
  if (request) {
    ledger.waiting -= 1;
    request.continues = result.resultType === 'task' || (request.asTask && 'task' in result);
    request.askedBack = result.resultType === 'input_required';
    if (request.shadowed === 0) request.state = 'answered';
    return;
  }
  if (!isId(body.id)) return checkReplyWithoutId(message, connection);

  const retyped = typeof body.id === 'string' ? Number(body.id) : String(body.id);
  const meant = ledger.get(retyped);
  if (meant && meant.state !== 'answered')
    return report('reply-id-type', ['id'], quote(body.id), quote(retyped));
  const endsSubscription =
    connection.seenFrom === undefined && dig(result, '_meta', META.subscription) === body.id;
  if (!endsSubscription && !connection.mayPredate(asker, body.id))
    return report('reply-unmatched', ['id'], quote(body.id));

  const early = connection.state(earlyReplies)[asker];
  if (early.has(body.id)) report('reply-repeated', ['id'], quote(body.id));
  else if (ledger.firstId !== undefined) report('reply-to-earlier', ['id'], quote(body.id));
  early.add(body.id);
}

/** The ids of replies whose requests are from before the trace. */
function earlyReplies(): Record<'client' | 'server', Set<unknown>> {
  return { client: new Set(), server: new Set() };
}

function checkReplyWithoutId(
  { event, from, role, body, result, report }: Message,
  connection: Connection,
): void {
  const ledger = connection.sent[peerOf(from)];
  const code = dig(body, 'error', 'code');
  const hasNoId = body.id === undefined || body.id === null;
  if (role === 'error' && hasNoId) {
    // Over HTTP, a refusal of the whole POST needs no id either.
    const couldNotRead = ledger.unreadable || code === PARSE_ERROR || code === INVALID_REQUEST;
    if (couldNotRead || event.exchange !== undefined) return;
  }
  const saysNothing = role === 'error' ? code === METHOD_NOT_FOUND : Object.keys(result).length === 0;
  if (hasNoId && ledger.notification !== undefined && (saysNothing || ledger.waiting === 0)) {
    report('reply-to-notification', ['id'], quote(ledger.notification));
    ledger.notification = undefined;
  } else if (role === 'result' || !hasNoId || connection.seenFrom !== undefined) {
    report('reply-id', ['id']);
  }
}
