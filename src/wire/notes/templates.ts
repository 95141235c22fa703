import { PROTOCOL_VERSIONS, type Era, type Sender } from '../events';
import type { JsonObject } from '../json';
import { isNotification, META, METHODS, senderOf, type Method } from './methods';

export interface Template {
  method: Method;
  from: Sender | 'either';
  /** A valid message. A request has the id that was asked for. */
  message: JsonObject;
}

const CLIENT = { name: 'by-hand', version: '1.0.0' };
const URI = 'file:///notes.txt';
const TASK = { taskId: 'task-1' };
const MOMENT = '2026-01-01T09:00:00Z';
const FILTER = { notifications: { toolsListChanged: true } };

const PARAMS: Partial<Record<Method, JsonObject>> = {
  initialize: { protocolVersion: PROTOCOL_VERSIONS.legacy, capabilities: {}, clientInfo: CLIENT },
  'tools/call': { name: 'tool_name', arguments: {} },
  'resources/read': { uri: URI },
  'resources/subscribe': { uri: URI },
  'resources/unsubscribe': { uri: URI },
  'notifications/resources/updated': { uri: URI },
  'prompts/get': { name: 'prompt_name', arguments: {} },
  'completion/complete': {
    ref: { type: 'ref/prompt', name: 'prompt_name' },
    argument: { name: 'argument_name', value: '' },
  },
  'subscriptions/listen': FILTER,
  'notifications/subscriptions/acknowledged': FILTER,
  'notifications/progress': { progressToken: 1, progress: 1, total: 2 },
  'notifications/cancelled': { requestId: 1, reason: 'No longer needed' },
  'logging/setLevel': { level: 'debug' },
  'notifications/message': { level: 'info', data: 'Hello' },
  'elicitation/create': {
    message: 'What is your name?',
    requestedSchema: { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] },
  },
  'notifications/elicitation/complete': { elicitationId: 'elicitation-1' },
  'sampling/createMessage': {
    messages: [{ role: 'user', content: { type: 'text', text: 'Say hello.' } }],
    maxTokens: 100,
  },
  'tasks/get': TASK,
  'tasks/result': TASK,
  'tasks/cancel': TASK,
  'notifications/tasks/status': {
    ...TASK,
    status: 'working',
    createdAt: MOMENT,
    lastUpdatedAt: MOMENT,
    ttl: 60_000,
  },
};

/** A starting point for every method of an era. A modern server asks by replying, so those are `input_required` results. */
export function templatesFor(era: Era, id: string | number = 1): Template[] {
  return (Object.keys(METHODS) as Method[]).flatMap((method): Template[] => {
    const from = senderOf(method, era);
    if (from === undefined) return [];
    if (from !== 'embedded') return [{ method, from, message: messageFor(method, era, id) }];
    const result = {
      resultType: 'input_required',
      inputRequests: { question: { method, params: PARAMS[method] ?? {} } },
    };
    return [{ method, from: 'server', message: { jsonrpc: '2.0', id, result } }];
  });
}

/** A request or notification, with the `_meta` that its era requires. */
export function messageFor(
  method: Method,
  era: Era,
  id: string | number,
  params = PARAMS[method],
): JsonObject {
  const meta = era === 'modern' ? modernMeta(method) : undefined;
  const full = meta
    ? { ...params, _meta: { ...meta, ...(params?._meta as JsonObject | undefined) } }
    : params;
  return { jsonrpc: '2.0', ...(!isNotification(method) && { id }), method, ...(full && { params: full }) };
}

function modernMeta(method: Method): JsonObject | undefined {
  if (!isNotification(method)) {
    return { [META.version]: PROTOCOL_VERSIONS.modern, [META.capabilities]: {}, [META.clientInfo]: CLIENT };
  }
  return /(list_changed|updated|acknowledged)$/.test(method) ? { [META.subscription]: 1 } : undefined;
}
