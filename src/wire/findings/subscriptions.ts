import { dig, isObject } from '../json';
import { META } from '../notes/methods';
import type { Connection } from './connection';
import type { Request } from './ledger';
import { quote, type Message } from './message';

const ACKNOWLEDGED = 'notifications/subscriptions/acknowledged';

/** The field of the filter that asks for each notification. */
const FILTER_FIELDS = new Map([
  ['notifications/tools/list_changed', 'toolsListChanged'],
  ['notifications/prompts/list_changed', 'promptsListChanged'],
  ['notifications/resources/list_changed', 'resourcesListChanged'],
  ['notifications/resources/updated', 'resourceSubscriptions'],
]);

interface Subscription {
  request: Request;
  lists: Set<string>;
  uris: Set<unknown>;
  acknowledged: boolean;
}

function subscriptions(): Map<unknown, Subscription> {
  return new Map();
}

export function checkSubscriptions(message: Message, connection: Connection): void {
  const { role, from, method = '', era, body, params, result, request, report } = message;
  if (era !== 'modern') return;
  if (
    role === 'notification' &&
    from === 'server' &&
    (method === ACKNOWLEDGED || FILTER_FIELDS.has(method))
  ) {
    return checkNotification(message, connection);
  }
  if (method !== 'subscriptions/listen' || !request) return;
  const open = connection.state(subscriptions);
  if (role === 'request') {
    const filter = isObject(params.notifications) ? params.notifications : {};
    const lists = new Set(Object.keys(filter).filter((field) => filter[field] === true));
    const uris = new Set(Array.isArray(filter.resourceSubscriptions) ? filter.resourceSubscriptions : []);
    open.set(body.id, { request, lists, uris, acknowledged: false });
  } else if (role === 'result') {
    const id = dig(result, '_meta', META.subscription);
    if (id !== body.id)
      report('subscription-id', ['result', '_meta', META.subscription], id === undefined ? id : quote(id));
    if (connection.seenFrom && open.get(body.id)?.acknowledged === false)
      report('subscription-unacknowledged', ['result']);
  }
}

function checkNotification({ method = '', params, report }: Message, connection: Connection): void {
  const path = ['params', '_meta', META.subscription];
  const id = dig(params, '_meta', META.subscription);
  if (id === undefined) return report('subscription-id', path, undefined);
  const open = connection.state(subscriptions);
  const subscription = open.get(id);
  if (!subscription || subscription.request.state === 'answered') {
    // A subscription lasts, so in a late trace it was probably opened earlier, unless the trace shows one being opened.
    const mayBeEarlier = connection.seenFrom === undefined && (open.size === 0 || typeof id === 'string');
    const isRetyped = typeof id === 'string' && open.has(Number(id));
    if (subscription || isRetyped || !(mayBeEarlier || connection.mayPredate('client', id)))
      report('subscription-id', path, quote(id));
    return;
  }
  const wasAcknowledged = subscription.acknowledged;
  subscription.acknowledged = true;
  const field = FILTER_FIELDS.get(method);
  if (field === undefined) return;
  if (!wasAcknowledged) report('subscription-unacknowledged', ['method']);
  if (field !== 'resourceSubscriptions') {
    if (!subscription.lists.has(field)) report('subscription-unrequested', ['method'], field);
  } else if (typeof params.uri === 'string' && !isWithin(params.uri, subscription.uris)) {
    report('subscription-unrequested', ['params', 'uri'], field);
  }
}

const DEEPEST_PARENT = 32;

/** An update may name a part of the resource that was subscribed to. */
function isWithin(uri: string, subscribed: Set<unknown>): boolean {
  if (subscribed.has(uri)) return true;
  let end = -1;
  return uri.split(/[/?#]/, DEEPEST_PARENT).some((segment) => {
    end += segment.length + 1;
    return subscribed.has(uri.slice(0, end)) || subscribed.has(uri.slice(0, end + 1));
  });
}
