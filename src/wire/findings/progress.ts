import type { Sender } from '../events';
import { dig } from '../json';
import type { Connection } from './connection';
import { isId } from './envelope';
import type { Request } from './ledger';
import { peerOf, quote, type Message } from './message';

interface Progress {
  /** Undefined for a request from before the trace. */
  request?: Request;
  value?: number;
}

function tokens(): Record<Sender, Map<unknown, Progress>> {
  return { client: new Map(), server: new Map() };
}

export function checkProgress(
  { role, from, method, params, request, report }: Message,
  connection: Connection,
): void {
  if (role === 'request') {
    const token = dig(params, '_meta', 'progressToken');
    if (!isId(token)) return;
    const issued = connection.state(tokens)[from];
    const holder = issued.get(token)?.request;
    if (holder?.state === 'open' && holder.id !== request?.id) {
      report('progress-token-shared', ['params', '_meta', 'progressToken'], quote(token));
    }
    issued.set(token, { request });
    return;
  }
  const token = params.progressToken;
  if (method !== 'notifications/progress' || !isId(token)) return;
  const asker = peerOf(from);
  const issued = connection.state(tokens)[asker];
  // SDKs use a request's id as its token.
  const mayPredate = (): boolean => connection.mayHideRequests(asker) || connection.mayPredate(asker, token);
  const progress = issued.get(token) ?? (mayPredate() ? {} : undefined);
  if (!progress) return report('progress-token', ['params', 'progressToken'], quote(token));
  issued.set(token, progress);
  if (progress.request?.state === 'answered' && !progress.request.continues) {
    return report('progress-late', ['params', 'progressToken']);
  }
  if (typeof params.progress !== 'number') return;
  if (progress.value !== undefined && params.progress <= progress.value) {
    report('progress-not-rising', ['params', 'progress'], params.progress, progress.value);
  }
  progress.value = params.progress;
}

/** A cancellation may cross its reply on the wire, so neither order is a fault. */
export function checkCancellation(
  { role, from, method, era, params, report }: Message,
  connection: Connection,
): void {
  const id = params.requestId;
  if (role !== 'notification' || method !== 'notifications/cancelled' || !isId(id)) return;
  const path = ['params', 'requestId'];
  const endsSubscription = from === 'server' && era === 'modern';
  const asker = endsSubscription ? 'client' : from;
  const request = connection.sent[asker].get(id);
  if (!request) {
    const { firstId } = connection.sent[asker];
    // SDKs name subscriptions with strings, apart from the count of other requests.
    const isOtherCounter =
      connection.seenFrom === undefined && typeof id === 'string' && Number(id) !== firstId;
    const mayBeListen = from === 'server' && era === undefined;
    if (!isOtherCounter && !mayBeListen && !connection.mayPredate(asker, id))
      report('cancel-unknown', path, quote(id));
  } else if (request.method === 'initialize') report('cancel-initialize', path);
  else if (endsSubscription && request.method !== 'subscriptions/listen') report('cancel-by-server', path);
  if (request?.state === 'open') request.state = 'cancelled';
}
