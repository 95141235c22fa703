import type { Era } from '@/wire/events';
import { senderOf, type Method } from '@/wire/notes/methods';
import { parseActions, type Action, type ActionSource } from './lesson';

export interface MethodExample {
  era: Era;
  /** The built-in server that it runs on. */
  server: string;
  /** What makes the message cross. With none, connecting does; undefined means that it is sent by hand. */
  actions: Action[] | undefined;
  lesson: string;
}

const tool = (name: string, more: object = {}): ActionSource => ({ use: 'tool', name, ...more });
const COUNTER = 'everything://counter';
const WATCHING = [{ watch: COUNTER }, tool('add_one')];
const BONUS = [tool('toggle_bonus')];
const BREWING = [tool('brew_tea', { with: { seconds: 60 }, cancel: true })];
const SAMPLE = { role: 'assistant', model: 'sample', content: { type: 'text', text: 'A sample reply.' } };

/** The lesson that teaches each method, and what to do to see it. */
const EXAMPLES: Record<Method, [lesson: string, actions?: ActionSource[]]> = {
  'server/discover': ['discover-and-meta', []],
  initialize: ['the-older-handshake', []],
  'notifications/initialized': ['the-older-handshake', []],
  ping: ['the-older-handshake'],
  'tools/list': ['write-a-tool', []],
  'tools/call': ['first-tool-call', [tool('measure_box', { with: { width: 2, height: 3, depth: 4 } })]],
  'notifications/tools/list_changed': ['subscriptions', BONUS],
  'resources/list': ['pagination-and-caching', []],
  'resources/templates/list': ['templates', []],
  'resources/read': ['direct-resources', [{ use: 'resource', name: 'everything://guide.md' }]],
  'resources/subscribe': ['subscriptions', WATCHING],
  'resources/unsubscribe': ['subscriptions'],
  'notifications/resources/updated': ['subscriptions', WATCHING],
  'notifications/resources/list_changed': ['subscriptions', BONUS],
  'prompts/list': ['prompts', []],
  'prompts/get': ['prompts', [{ use: 'prompt', name: 'hello' }]],
  'notifications/prompts/list_changed': ['subscriptions', BONUS],
  'completion/complete': ['completion'],
  'subscriptions/listen': ['subscriptions', BONUS],
  'notifications/subscriptions/acknowledged': ['subscriptions', []],
  'notifications/progress': [
    'progress-and-cancellation',
    [tool('count_slowly', { with: { steps: 3, pauseMs: 100 } })],
  ],
  'notifications/cancelled': ['progress-and-cancellation', [tool('count_slowly', { cancel: true })]],
  'logging/setLevel': ['sampling-roots-logging', [tool('write_logs')]],
  'notifications/message': ['sampling-roots-logging', [tool('write_logs')]],
  'elicitation/create': [
    'input-required',
    [tool('ask_form', { answers: [{ action: 'accept', content: { name: 'Ada' } }] })],
  ],
  'notifications/elicitation/complete': ['input-required'],
  'sampling/createMessage': ['sampling-roots-logging', [tool('ask_model', { answers: [SAMPLE] })]],
  'roots/list': [
    'sampling-roots-logging',
    [tool('list_roots', { answers: [{ roots: [{ uri: 'file:///projects/demo' }] }] })],
  ],
  'notifications/roots/list_changed': ['sampling-roots-logging'],
  'tasks/get': ['tasks', BREWING],
  'tasks/result': ['tasks'],
  'tasks/list': ['tasks'],
  'tasks/cancel': ['tasks', BREWING],
  'notifications/tasks/status': ['tasks'],
};

/** For a message that is sent by hand, where the template's would not suit the server. */
export const PARAMS_BY_HAND: Partial<Record<Method, Record<string, unknown>>> = {
  'resources/unsubscribe': { uri: COUNTER },
  'completion/complete': {
    ref: { type: 'ref/resource', uri: 'everything://squares/{number}' },
    argument: { name: 'number', value: '1' },
  },
};

export function exampleOf(method: Method): MethodExample {
  const [lesson, actions] = EXAMPLES[method];
  // Two of the older era's methods live on in the Tasks extension.
  const isExtension = actions === BREWING;
  return {
    lesson,
    actions: actions && parseActions(actions),
    server: isExtension ? 'kettle' : 'everything',
    era: isExtension || senderOf(method, 'modern') ? 'modern' : 'legacy',
  };
}
