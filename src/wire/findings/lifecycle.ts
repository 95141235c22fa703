import { isObject, type JsonObject } from '../json';
import type { Connection } from './connection';
import { quote, type Message } from './message';

/** Sees where a session begins. A log file may hold several under one name, and a client over HTTP may start again. */
export function noteOpening({ event, role, from, method, body }: Message, connection: Connection): void {
  const isFirst = !connection.hasSpoken;
  connection.hasSpoken = true;
  if (role !== 'request' || from !== 'client') return;
  if (isFirst && (method === 'initialize' || method === 'server/discover')) connection.seenFrom ??= 'opening';
  if (method !== 'initialize' || connection.era !== 'legacy') return;
  const ledger = connection.sent.client;
  const countsAfresh =
    connection.handshake !== undefined || ledger.get(body.id) !== undefined || ledger.isBeforeFirst(body.id);
  if (event.exchange !== undefined || (connection.seenFrom !== 'launch' && countsAfresh)) {
    connection.startAgain();
    connection.state(unannounced).method = undefined;
  }
}

/** The legacy handshake, and the capabilities that either era's opening declares. */
export function checkLifecycle(message: Message, connection: Connection): void {
  const { role, from, method, era, result, report } = message;
  if (method === 'server/discover' && role === 'result') connection.capabilities.server ??= declared(result);
  if (era !== 'legacy' || method === 'ping') return;
  if (method === 'initialize') return followInitialize(message, connection);
  const { handshake } = connection;

  if (method === 'notifications/initialized' && from === 'client') {
    if (handshake === 'asked' || (!handshake && connection.seenFrom)) report('initialized-early', ['method']);
    if (handshake) connection.handshake = 'done';
    return;
  }
  if (role !== 'request' || handshake === 'done') return;
  if (handshake === undefined) {
    if (connection.seenFrom) report('initialize-first', ['method'], quote(method));
    else if (from === 'client') connection.state(unannounced).method ??= method;
  } else if (handshake === 'asked' || from === 'server') {
    report('request-during-handshake', ['method'], from);
  } else {
    report('initialized-missing', ['method']);
    connection.handshake = 'done';
  }
}

/** A request that had no handshake before it, in a trace that may have begun late. */
function unannounced(): { method?: string } {
  return {};
}

function followInitialize({ role, params, result, report }: Message, connection: Connection): void {
  if (role === 'request') {
    const earlier = connection.state(unannounced);
    if (earlier.method !== undefined) report('initialize-first', ['method'], quote(earlier.method));
    earlier.method = undefined;
    if (connection.handshake === 'done') return;
    connection.handshake = 'asked';
    connection.capabilities = { client: declared(params) };
  } else if (role === 'result') {
    if (connection.handshake === 'asked') connection.handshake = 'answered';
    connection.capabilities.server = declared(result);
    if (typeof result.protocolVersion === 'string') connection.version = result.protocolVersion;
  } else if (connection.handshake === 'asked') {
    connection.handshake = undefined;
    connection.era = undefined;
  }
}

function declared({ capabilities }: JsonObject): JsonObject | undefined {
  return isObject(capabilities) ? capabilities : undefined;
}
