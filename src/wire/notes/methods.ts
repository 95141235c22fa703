import type { Era, Sender } from '../events';
import type { SpecPage } from './spec';

export interface MethodInfo {
  /** Who sends it, in each era that has it. `embedded` is a server's request inside `input_required`. */
  modern?: Sender | 'either' | 'embedded';
  legacy?: Sender | 'either';
  page: SpecPage;
}

const fromClient = { modern: 'client', legacy: 'client' } as const;
const fromServer = { modern: 'server', legacy: 'server' } as const;
const askedBack = { modern: 'embedded', legacy: 'server' } as const;

/** Every method of the core protocol, in the order in which one meets them. */
export const METHODS = {
  'server/discover': { modern: 'client', page: 'discover' },
  initialize: { legacy: 'client', page: 'lifecycle' },
  'notifications/initialized': { legacy: 'client', page: 'lifecycle' },
  ping: { legacy: 'either', page: 'ping' },
  'tools/list': { ...fromClient, page: 'tools' },
  'tools/call': { ...fromClient, page: 'tools' },
  'notifications/tools/list_changed': { ...fromServer, page: 'tools' },
  'resources/list': { ...fromClient, page: 'resources' },
  'resources/templates/list': { ...fromClient, page: 'resources' },
  'resources/read': { ...fromClient, page: 'resources' },
  'resources/subscribe': { legacy: 'client', page: 'resources' },
  'resources/unsubscribe': { legacy: 'client', page: 'resources' },
  'notifications/resources/updated': { ...fromServer, page: 'resources' },
  'notifications/resources/list_changed': { ...fromServer, page: 'resources' },
  'prompts/list': { ...fromClient, page: 'prompts' },
  'prompts/get': { ...fromClient, page: 'prompts' },
  'notifications/prompts/list_changed': { ...fromServer, page: 'prompts' },
  'completion/complete': { ...fromClient, page: 'completion' },
  'subscriptions/listen': { modern: 'client', page: 'subscriptions' },
  'notifications/subscriptions/acknowledged': { modern: 'server', page: 'subscriptions' },
  'notifications/progress': { modern: 'server', legacy: 'either', page: 'progress' },
  'notifications/cancelled': { modern: 'either', legacy: 'either', page: 'cancellation' },
  'logging/setLevel': { legacy: 'client', page: 'logging' },
  'notifications/message': { ...fromServer, page: 'logging' },
  'elicitation/create': { ...askedBack, page: 'elicitation' },
  'notifications/elicitation/complete': { legacy: 'server', page: 'elicitation' },
  'sampling/createMessage': { ...askedBack, page: 'sampling' },
  'roots/list': { ...askedBack, page: 'roots' },
  'notifications/roots/list_changed': { legacy: 'client', page: 'roots' },
  'tasks/get': { legacy: 'either', page: 'tasks' },
  'tasks/result': { legacy: 'either', page: 'tasks' },
  'tasks/list': { legacy: 'either', page: 'tasks' },
  'tasks/cancel': { legacy: 'either', page: 'tasks' },
  'notifications/tasks/status': { legacy: 'either', page: 'tasks' },
} as const satisfies Record<string, MethodInfo>;

export type Method = keyof typeof METHODS;

export function isMethod(name: string | undefined): name is Method {
  return name !== undefined && Object.hasOwn(METHODS, name);
}

export function isNotification(method: string): boolean {
  return method.startsWith('notifications/');
}

export function senderOf(method: Method, era: Era): MethodInfo['modern'] {
  const info: MethodInfo = METHODS[method];
  return info[era];
}

/** The keys of `_meta` that the protocol reserves. */
export const META = {
  version: 'io.modelcontextprotocol/protocolVersion',
  capabilities: 'io.modelcontextprotocol/clientCapabilities',
  clientInfo: 'io.modelcontextprotocol/clientInfo',
  serverInfo: 'io.modelcontextprotocol/serverInfo',
  logLevel: 'io.modelcontextprotocol/logLevel',
  subscription: 'io.modelcontextprotocol/subscriptionId',
  relatedTask: 'io.modelcontextprotocol/related-task',
} as const;
