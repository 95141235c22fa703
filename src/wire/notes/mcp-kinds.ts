import { dig } from '../json';
import type { Child, Kind, Structure } from './kind';
import { isMethod, META, type Method } from './methods';

const PARAMS: Partial<Record<Method, Kind>> = {
  initialize: ['initializeParams'],
  'tools/list': ['paged'],
  'tools/call': ['callParams', 'retry', 'asTask'],
  'resources/list': ['paged'],
  'resources/templates/list': ['paged'],
  'resources/read': ['readParams', 'retry'],
  'resources/subscribe': ['subscribeParams'],
  'resources/unsubscribe': ['unsubscribeParams'],
  'notifications/resources/updated': ['updatedParams'],
  'prompts/list': ['paged'],
  'prompts/get': ['getPromptParams', 'retry'],
  'completion/complete': ['completeParams'],
  'subscriptions/listen': ['listenParams'],
  'notifications/subscriptions/acknowledged': ['acknowledgedParams'],
  'notifications/progress': ['progress'],
  'notifications/cancelled': ['cancelled'],
  'logging/setLevel': ['setLevelParams'],
  'notifications/message': ['logParams'],
  'elicitation/create': ['elicitParams', 'asTask'],
  'notifications/elicitation/complete': ['elicitationDone'],
  'sampling/createMessage': ['samplingParams', 'asTask'],
  'tasks/get': ['taskReference'],
  'tasks/result': ['taskReference'],
  'tasks/list': ['paged'],
  'tasks/cancel': ['taskReference'],
  'notifications/tasks/status': ['task'],
};

/** Each result with a field that gives it away, for when its request is not in the trace. */
const RESULTS: [method: Method, telltale: string, kind: Kind][] = [
  ['server/discover', 'supportedVersions', ['discoverResult', 'serverOpening', 'cacheable']],
  ['initialize', 'protocolVersion', ['initializeResult', 'serverOpening']],
  ['tools/list', 'tools', ['toolsResult', 'paged', 'cacheable']],
  ['resources/list', 'resources', ['resourcesResult', 'paged', 'cacheable']],
  ['resources/templates/list', 'resourceTemplates', ['templatesResult', 'paged', 'cacheable']],
  ['resources/read', 'contents', ['readResult', 'cacheable']],
  ['prompts/list', 'prompts', ['promptsResult', 'paged', 'cacheable']],
  ['prompts/get', 'messages', ['getPromptResult']],
  ['completion/complete', 'completion', ['completeResult']],
  ['elicitation/create', 'action', ['elicitResult']],
  ['sampling/createMessage', 'model', ['samplingResult', 'turn']],
  ['roots/list', 'roots', ['rootsResult']],
  ['tools/call', 'content', ['toolResult']],
  ['tasks/list', 'tasks', ['tasksResult', 'paged']],
  ['tasks/get', 'taskId', ['task', 'question']],
  ['tasks/cancel', 'taskId', ['task']],
];

export function paramsKind(method: string | undefined): Kind {
  if (method === 'tasks/update') return ['taskReference', 'retry', 'params'];
  return [...((isMethod(method) && PARAMS[method]) || []), 'params'];
}

/** The method that a result answers, judged by its fields where `method` does not settle it. */
export function resultMethod(method: string | undefined, result: unknown): string | undefined {
  if (method !== undefined && method !== 'tasks/result') return method;
  return RESULTS.find(([, telltale]) => dig(result, telltale) !== undefined)?.[0] ?? method;
}

export function resultKind(method: string | undefined, result: unknown): Kind {
  if (dig(result, 'resultType') === 'task') return ['task', 'result'];
  const answered = resultMethod(method, result);
  return [...(RESULTS.find(([name]) => name === answered)?.[2] ?? []), 'question', 'taskCreated', 'result'];
}

const anyResult: Child = (result) => resultKind(undefined, result);
const meta: Kind = ['meta', 'progressMeta', 'loggingMeta', 'subscriptionMeta', 'taskMeta'];
const program: Kind = ['implementation', 'displayed'];
const clientCapabilities: Kind = ['clientCapabilities', 'anyCapabilities'];
const tool: Kind = ['tool', 'displayed', 'extensible'];
const described: Kind = ['displayed', 'annotated', 'extensible'];
const contents: Kind = ['contents', 'extensible'];
const turn: Kind = ['turn', 'extensible'];
const schema: Kind = ['schema'];
const list: Kind = ['listCapability'];
const tasks: Kind = ['tasksCapability'];

const BLOCKS = new Map<unknown, Kind>([
  ['resource_link', ['resource', 'displayed']],
  ['tool_use', ['toolUseBlock']],
  ['tool_result', ['toolResultBlock', 'toolResult']],
]);
const block: Child = (value) => [
  ...(BLOCKS.get(dig(value, 'type')) ?? []),
  'block',
  'annotated',
  'extensible',
];

export const MCP_STRUCTURE: Structure = {
  envelope: { page: 'basic' },
  reply: { page: 'basic', fields: { error: ['error'] } },
  error: { fields: { data: ['errorData'] } },
  errorData: {
    fields: { requiredCapabilities: clientCapabilities, elicitations: paramsKind('elicitation/create') },
  },
  params: { page: 'basic', fields: { _meta: meta } },
  result: { page: 'basic', fields: { _meta: meta } },
  extensible: { page: 'basic', fields: { _meta: meta } },
  meta: {
    fields: {
      [META.capabilities]: clientCapabilities,
      [META.clientInfo]: program,
      [META.serverInfo]: program,
    },
  },
  progressMeta: { page: 'progress' },
  loggingMeta: { page: 'logging' },
  subscriptionMeta: { page: 'subscriptions' },
  taskMeta: { page: 'tasks', fields: { [META.relatedTask]: ['taskReference'] } },
  paged: { page: 'pagination' },
  cacheable: { page: 'caching' },

  initializeParams: { fields: { capabilities: clientCapabilities, clientInfo: program } },
  initializeResult: { fields: { serverInfo: program } },
  serverOpening: { fields: { capabilities: ['serverCapabilities', 'anyCapabilities'] } },
  displayed: { fields: { icons: ['icon'] } },
  icon: { page: 'basic' },
  anyCapabilities: { page: 'lifecycle', fields: { extensions: ['extensions'], tasks } },
  serverCapabilities: { fields: { tools: list, resources: list, prompts: list } },
  clientCapabilities: {
    fields: { roots: list, elicitation: ['elicitationCapability'], sampling: ['samplingCapability'] },
  },
  elicitationCapability: { page: 'elicitation' },
  samplingCapability: { page: 'sampling' },
  tasksCapability: {
    page: 'tasks',
    fields: { requests: tasks, tools: tasks, sampling: tasks, elicitation: tasks },
  },

  toolsResult: { fields: { tools: tool } },
  tool: {
    page: 'tools',
    fields: {
      inputSchema: schema,
      outputSchema: schema,
      annotations: ['toolAnnotations'],
      execution: ['toolExecution'],
    },
  },
  schema: {
    fields: {
      properties: ['schemaFields'],
      $defs: ['schemaFields'],
      additionalProperties: schema,
      items: schema,
      anyOf: schema,
      oneOf: schema,
      allOf: schema,
    },
  },
  schemaFields: { fields: { '*': schema } },
  toolResult: { page: 'tools', fields: { content: block } },
  block: { fields: { resource: contents } },
  annotated: { page: 'resources', fields: { annotations: ['annotations'] } },
  resourcesResult: { fields: { resources: ['resource', ...described] } },
  templatesResult: { fields: { resourceTemplates: ['template', ...described] } },
  readResult: { fields: { contents } },
  promptsResult: { fields: { prompts: ['prompt', 'displayed', 'extensible'] } },
  prompt: { fields: { arguments: ['promptArgument', 'displayed'] } },
  getPromptResult: { fields: { messages: turn } },
  turn: { fields: { content: block } },
  completeParams: {
    fields: {
      ref: ['completeRef', 'displayed'],
      argument: ['completeArgument'],
      context: ['completeContext'],
    },
  },
  completeResult: { fields: { completion: ['completion'] } },
  listenParams: { fields: { notifications: ['filter'] } },
  acknowledgedParams: { fields: { notifications: ['filter'] } },

  question: { page: 'roundTrips', fields: { inputRequests: ['inputRequests'] } },
  retry: { page: 'roundTrips', fields: { inputResponses: ['inputResponses'] } },
  inputRequests: { fields: { '*': ['call'] } },
  inputResponses: { fields: { '*': anyResult } },
  elicitParams: { page: 'elicitation', fields: { requestedSchema: schema } },
  elicitResult: { page: 'elicitation' },
  samplingParams: {
    page: 'sampling',
    fields: {
      messages: turn,
      modelPreferences: ['modelPreferences'],
      tools: tool,
      toolChoice: ['toolChoice'],
    },
  },
  samplingResult: { page: 'sampling' },
  modelPreferences: { fields: { hints: ['modelHint'] } },
  rootsResult: { page: 'roots', fields: { roots: ['root', 'extensible'] } },
  asTask: { page: 'tasks', fields: { task: ['taskWish'] } },
  taskCreated: { page: 'tasks', fields: { task: ['task'] } },
  tasksResult: { fields: { tasks: ['task'] } },
  task: { page: 'tasks', fields: { result: anyResult, error: ['error'] } },
};
