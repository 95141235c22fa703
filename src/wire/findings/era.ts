import type { Era } from '../events';
import { dig, isObject } from '../json';
import { isMethod, META, senderOf } from '../notes/methods';
import type { Connection } from './connection';
import type { Message } from './message';

const REQUEST_KEYS = [META.version, META.capabilities, META.clientInfo];

/** A client's request says its own era, its reply shares it, and the rest follow the connection. */
export function eraOf(message: Omit<Message, 'report'>, connection: Connection): Era | undefined {
  const { role, from, method, params, result, request } = message;
  if (role === 'result' || role === 'error') {
    const isModernResult = 'resultType' in result;
    if (request?.era !== 'modern')
      return request?.era ?? connection.era ?? (isModernResult ? 'modern' : undefined);
    // A legacy server refuses the probe in its own way, and overlooks modern `_meta` after a handshake.
    const isLegacyServer = connection.handshake !== undefined && !isModernResult;
    if (isLegacyServer) return 'legacy';
    return role === 'error' && method === 'server/discover' ? connection.era : 'modern';
  }
  if (method === 'initialize') return 'legacy';
  if (role === 'request' && from === 'client') {
    const meta = params._meta;
    const isModern =
      method === 'server/discover' || (isObject(meta) && REQUEST_KEYS.some((key) => key in meta));
    return isModern ? 'modern' : (connection.era ?? 'legacy');
  }
  if (dig(params, '_meta', META.subscription) !== undefined) return 'modern';
  return connection.era ?? (role === 'request' ? 'legacy' : onlyEraOf(method));
}

/** The probe alone settles nothing: it is how a client finds out. */
export function settleEra({ role, method, era, result }: Message, connection: Connection): void {
  if (role === 'request' && method === 'initialize') connection.era = 'legacy';
  else if (role === 'result' && era === 'modern' && 'resultType' in result && !connection.handshake)
    connection.era = era;
  else if (method !== 'server/discover' && method !== 'ping') connection.era ??= era;
}

function onlyEraOf(method: string | undefined): Era | undefined {
  if (!isMethod(method)) return undefined;
  if (senderOf(method, 'modern') === undefined) return 'legacy';
  return senderOf(method, 'legacy') === undefined ? 'modern' : undefined;
}
