import { isObject } from '../json';
import { isMethod, isNotification, METHODS, senderOf } from '../notes/methods';
import { quote, type Message } from './message';

const CALL_KEYS = ['jsonrpc', 'id', 'method', 'params'];
const REPLY_KEYS = ['jsonrpc', 'id', 'result', 'error'];

export function isId(value: unknown): value is string | number {
  return typeof value === 'string' || Number.isInteger(value);
}

export function checkEnvelope({ role, body, method = '', report }: Message): void {
  if (body.jsonrpc !== '2.0') report('jsonrpc-version', ['jsonrpc']);
  const isCall = role === 'request' || role === 'notification';
  for (const key in body) {
    if (!(isCall ? CALL_KEYS : REPLY_KEYS).includes(key)) report('extra-field', [key], quote(key));
  }
  if (isCall && isNotification(method)) {
    if (role === 'request') report('notification-id', ['id']);
  } else if (role === 'request' ? !isId(body.id) : role === 'notification' && isMethod(method)) {
    report('request-id', ['id']);
  }
  if (role !== 'error') return;
  if ('result' in body) report('result-and-error', ['error']);
  else if (!isObject(body.error)) report('error-object', ['error']);
  else {
    if (!Number.isInteger(body.error.code)) report('error-object', ['error', 'code']);
    if (typeof body.error.message !== 'string') report('error-object', ['error', 'message']);
  }
}

export function checkMethod({ role, from, method, era, report }: Message): void {
  if ((role !== 'request' && role !== 'notification') || method === undefined) return;
  if (role === 'request' && from === 'server' && era === 'modern')
    return report('server-request', ['method']);
  if (!isMethod(method)) {
    const meant = BY_SPELLING.get(looseSpelling(method));
    if (meant) report('misspelt-method', ['method'], quote(method), meant);
    return;
  }
  const sender = senderOf(method, era ?? 'legacy');
  if (sender === undefined) {
    // The Tasks extension carries these names on into the modern era.
    if (era && !method.startsWith('tasks/')) report('other-era-method', ['method'], method, era);
  } else if (sender !== 'either' && (sender === 'embedded' ? 'server' : sender) !== from) {
    report('wrong-sender', ['method'], method, from);
  }
}

const BY_SPELLING = new Map(Object.keys(METHODS).map((method) => [looseSpelling(method), method]));

/** Without case, punctuation, plurals, doubled letters or the `notifications/` prefix. */
function looseSpelling(method: string): string {
  return method
    .slice(0, 60)
    .toLowerCase()
    .replace(/^notifications?\/|[^a-z]|s/g, '')
    .replace(/(.)\1/g, '$1');
}
