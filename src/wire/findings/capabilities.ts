import type { Sender } from '../events';
import { dig, isObject, type JsonObject } from '../json';
import { isMethod, isNotification, type Method } from '../notes/methods';
import type { Connection } from './connection';
import type { Path } from './finding';
import { peerOf, type Message, type Report } from './message';

/** The capability that a request needs of its receiver, or a notification of its sender. */
const NEEDS: Partial<Record<Method, string>> = {
  'tools/list': 'tools',
  'tools/call': 'tools',
  'resources/list': 'resources',
  'resources/templates/list': 'resources',
  'resources/read': 'resources',
  'resources/subscribe': 'resources.subscribe',
  'resources/unsubscribe': 'resources.subscribe',
  'prompts/list': 'prompts',
  'prompts/get': 'prompts',
  'completion/complete': 'completions',
  'logging/setLevel': 'logging',
  'elicitation/create': 'elicitation',
  'sampling/createMessage': 'sampling',
  'roots/list': 'roots',
  'tasks/get': 'tasks',
  'tasks/result': 'tasks',
  'tasks/list': 'tasks.list',
  'tasks/cancel': 'tasks.cancel',
  'notifications/message': 'logging',
  'notifications/tools/list_changed': 'tools.listChanged',
  'notifications/prompts/list_changed': 'prompts.listChanged',
  'notifications/resources/list_changed': 'resources.listChanged',
  'notifications/resources/updated': 'resources.subscribe',
  'notifications/roots/list_changed': 'roots.listChanged',
};

export const TASKS_EXTENSION = 'io.modelcontextprotocol/tasks';

export function checkCapabilities(
  { role, from, method, era, params, report }: Message,
  connection: Connection,
): void {
  if (role === 'error' || !isMethod(method) || (role === 'request' && isNotification(method))) return;
  if (method === 'completion/complete' && connection.isOlderThan('2025-03-26')) return;
  const owner: Sender = role === 'request' ? peerOf(from) : from;
  const capabilities = connection.capabilities[owner];
  if (!capabilities) return;
  const missing = missingCapability(method, params, capabilities);
  if (role === 'request') {
    if (era !== 'legacy') return;
    if (missing) report('capability-not-negotiated', ['method'], missing, owner);
    else checkElicitationMode(method, params, capabilities, [], report);
  } else if (missing && !(era === 'modern' && missing.startsWith('tasks'))) {
    report('capability-undeclared', [role === 'result' ? 'result' : 'method'], missing, owner);
  }
}

export function missingCapability(
  method: Method,
  params: unknown,
  capabilities: JsonObject,
): string | undefined {
  const usesTools = method === 'sampling/createMessage' && dig(params, 'tools') !== undefined;
  const needed = usesTools && capabilities.sampling ? 'sampling.tools' : NEEDS[method];
  if (needed === undefined || dig(capabilities, ...needed.split('.'))) return undefined;
  return needed.startsWith('tasks') && dig(capabilities, 'extensions', TASKS_EXTENSION) ? undefined : needed;
}

export function checkElicitationMode(
  method: Method,
  params: unknown,
  { elicitation }: JsonObject,
  at: Path,
  report: Report,
): void {
  if (method !== 'elicitation/create' || !isObject(elicitation)) return;
  const mode = dig(params, 'mode') ?? 'form';
  // A capability that names no mode stands for forms.
  const isDeclared = mode === 'url' ? 'url' in elicitation : 'form' in elicitation || !('url' in elicitation);
  if (!isDeclared) report('elicitation-mode', [...at, 'params', 'mode'], mode === 'url' ? 'url' : 'form');
}
