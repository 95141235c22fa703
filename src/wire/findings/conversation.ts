import { toEntry } from '../entry';
import type { Era, McpEvent } from '../events';
import { dig, isObject, type JsonObject } from '../json';
import { checkCapabilities } from './capabilities';
import type { Connection } from './connection';
import { checkEnvelope, checkMethod } from './envelope';
import { eraOf, settleEra } from './era';
import { reportUnreadable } from './framing';
import { checkHttpMessage } from './http';
import { checkLifecycle, noteOpening } from './lifecycle';
import { peerOf, type Message, type Report, type Rule } from './message';
import { checkModern } from './modern';
import { checkNumbers } from './numbers';
import { checkPairing, toRequest } from './pairing';
import { checkCancellation, checkProgress } from './progress';
import { checkRoundTrips } from './round-trips';
import { checkShape } from './shape';
import { checkSubscriptions } from './subscriptions';
import { checkToolList } from './tool-list';
import { checkToolResult } from './tool-result';
import { checkUriMiss } from './uri-miss';

/** In order. The shape comes last, so that a rule with more to say about a field says it first. */
const STEPS: Rule[] = [
  checkEnvelope,
  checkPairing,
  settleEra,
  checkMethod,
  checkLifecycle,
  checkCapabilities,
  checkProgress,
  checkCancellation,
  checkModern,
  checkRoundTrips,
  checkSubscriptions,
  checkHttpMessage,
  checkToolList,
  checkToolResult,
  checkUriMiss,
  checkShape,
];

const NOTHING: JsonObject = Object.freeze({});
const BATCH_VERSION = '2025-03-26';

export interface Reading {
  readonly event: McpEvent;
  readonly connection: Connection;
  readonly report: Report;
  /** Set by the check. */
  era?: Era;
}

/** Checks one line of a conversation, and moves the connection's state on. */
export function checkConversation(reading: Reading, body: unknown): void {
  const { event, connection, report } = reading;
  reading.era = connection.era;
  if (event.touched === 'dropped') return noteDropped(reading, body);
  const isBatch =
    Array.isArray(body) && body.length > 0 && body.every((item) => dig(item, 'jsonrpc') !== undefined);
  if (!isBatch) checkMessage(reading, body, report);
  else {
    for (const [position, item] of body.entries()) {
      checkMessage(reading, item, (rule, path, ...details) => report(rule, [position, ...path], ...details));
    }
    const mayBeOld =
      reading.era !== 'modern' && connection.version === undefined && connection.seenFrom === undefined;
    if (connection.version !== BATCH_VERSION) report(mayBeOld ? 'old-batch' : 'batch', []);
  }
  checkNumbers({ event, body, report });
}

function checkMessage(reading: Reading, body: unknown, report: Report): void {
  const { event, connection } = reading;
  const message = read(reading, body, report);
  if (!message) {
    connection.sent[event.from].unreadable = true;
    return reportUnreadable(event, body, report);
  }
  reading.era = message.era;
  noteOpening(message, connection);
  const { request } = message;
  if (request && (request.state === 'answered' || request.shadowed > 0)) {
    // Nobody can tell what such a reply is meant to hold.
    checkEnvelope(message);
    checkPairing(message, connection);
    request.shadowed = Math.max(0, request.shadowed - 1);
    return;
  }
  for (const step of STEPS) step(message, connection);
  if (request) request.capabilities = undefined;
}

/** A dropped request never arrived, but its sender believes in it and may cancel it. */
function noteDropped(reading: Reading, body: unknown): void {
  const message = read(reading, body, reading.report);
  reading.era = message?.era;
  const ledger = reading.connection.sent[reading.event.from];
  if (message?.role === 'request' && !ledger.get(message.body.id))
    ledger.add({ ...toRequest(message), state: 'lost' });
}

function read({ event, connection }: Reading, body: unknown, report: Report): Message | undefined {
  const { role, method } = toEntry(0, event, body);
  if (!isObject(body) || role === 'invalid' || role === 'note') return undefined;
  // A structured log line can have a `method` or an `error` of its own.
  if (!('jsonrpc' in body) && !('id' in body) && !method?.includes('/')) return undefined;
  const isReply = role === 'result' || role === 'error';
  const request = isReply ? connection.sent[peerOf(event.from)].get(body.id) : undefined;
  const message: Message = {
    event,
    from: event.from,
    role,
    body,
    params: isObject(body.params) ? body.params : NOTHING,
    result: isObject(body.result) ? body.result : NOTHING,
    report,
    method: method ?? request?.method,
    era: undefined,
    request,
  };
  message.era = eraOf(message, connection);
  return message;
}
