import { dig, isObject } from '../json';
import { META } from '../notes/methods';
import { TASKS_EXTENSION } from './capabilities';
import type { Connection } from './connection';
import type { Request } from './ledger';
import { isFinal, quote, type Message } from './message';

const CACHEABLE = new Set([
  'server/discover',
  'tools/list',
  'prompts/list',
  'resources/list',
  'resources/templates/list',
  'resources/read',
]);
/** Extensions that are known to add no result type but `task`. */
const KNOWN_EXTENSIONS = new Set([TASKS_EXTENSION, 'io.modelcontextprotocol/ui']);
const UNSUPPORTED_VERSION = -32022;

function memory(): { logging: Set<Request>; warnedOfClient?: boolean; warnedOfServer?: boolean } {
  return { logging: new Set() };
}

/** What every modern request, result and error must carry. */
export function checkModern(message: Message, connection: Connection): void {
  const { role, from, method, era, body, request, report } = message;
  if (role === 'error' && dig(body, 'error', 'code') === UNSUPPORTED_VERSION && era !== 'legacy') {
    const supported = dig(body, 'error', 'data', 'supported');
    if (!Array.isArray(supported) || supported.length === 0)
      report('supported-versions', ['error', 'data', 'supported']);
  }
  if (era !== 'modern') return;
  const { logging } = connection.state(memory);
  if (request?.state === 'answered' && !request.continues) logging.delete(request);
  if (from === 'client') {
    if (role === 'request') checkRequest(message, connection);
  } else if (role === 'result') checkResult(message, connection);
  else if (role === 'error') checkErrorCode(message);
  else if (
    method === 'notifications/message' &&
    logging.size === 0 &&
    !connection.mayHideRequests('client')
  ) {
    report('log-unrequested', ['method']);
  }
}

function checkRequest({ params, request, report }: Message, connection: Connection): void {
  const state = connection.state(memory);
  const meta = isObject(params._meta) ? params._meta : {};
  const missing = [META.version, META.capabilities].filter((key) => !(key in meta));
  for (const key of missing) report('request-meta', ['params', '_meta', key], key);
  if (missing.length === 0 && !(META.clientInfo in meta) && !state.warnedOfClient) {
    state.warnedOfClient = true;
    report('client-info', ['params', '_meta', META.clientInfo]);
  }
  if (request && META.logLevel in meta) state.logging.add(request);
}

function checkResult(message: Message, connection: Connection): void {
  const { body, method = '', result, report } = message;
  if (!isObject(body.result)) return;
  if (!hasKnownType(message)) {
    report(
      'result-type',
      ['result', 'resultType'],
      'resultType' in result ? quote(result.resultType) : undefined,
    );
  }
  // The specification's own example of a read has no caching hints, so an excerpt may leave both out.
  const isAbridged =
    method === 'resources/read' &&
    !('ttlMs' in result || 'cacheScope' in result) &&
    connection.mayHideRequests('client');
  if (isFinal(message) && CACHEABLE.has(method) && !isAbridged) {
    if (!Number.isInteger(result.ttlMs) || Number(result.ttlMs) < 0)
      report('cache-hints', ['result', 'ttlMs']);
    if (result.cacheScope !== 'public' && result.cacheScope !== 'private')
      report('cache-hints', ['result', 'cacheScope']);
  }
  // Excerpts leave it out, as the specification's own examples do, so only discovery and live servers are held to it.
  const state = connection.state(memory);
  const isExpected = method === 'server/discover' || connection.seenFrom === 'launch';
  if (isExpected && !state.warnedOfServer && dig(result, '_meta', META.serverInfo) === undefined) {
    state.warnedOfServer = true;
    report('server-info', ['result', '_meta', META.serverInfo]);
  }
}

function hasKnownType({ result: { resultType }, request }: Message): boolean {
  if (resultType === 'complete' || resultType === 'input_required') return true;
  if (typeof resultType !== 'string') return false;
  if (!request) return true;
  const extensions = request.capabilities?.extensions;
  const declared = isObject(extensions) ? Object.keys(extensions) : [];
  return resultType === 'task'
    ? declared.includes(TASKS_EXTENSION)
    : declared.some((id) => !KNOWN_EXTENSIONS.has(id));
}

function checkErrorCode({ body, report }: Message): void {
  const code = dig(body, 'error', 'code');
  if (code === -32002 || code === -32042) report('retired-error-code', ['error', 'code'], code);
  else if (typeof code === 'number' && code < UNSUPPORTED_VERSION && code >= -32099) {
    report('reserved-error-code', ['error', 'code'], code);
  }
}
