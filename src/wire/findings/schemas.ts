/** The SDK's public schemas, which serve both eras at once, and what each era demands beyond them. */
import * as sdk from '@modelcontextprotocol/core';
import * as z from 'zod/v4';
import type { Era } from '../events';
import { META, type Method } from '../notes/methods';

/** A field that the SDK lets through. In its path, `*` stands for every item or key. */
type Demand = readonly [path: string | string[], schema: z.ZodType, only?: Era];

export interface Shape {
  readonly schema: z.ZodType;
  readonly demands: readonly { keys: string[]; schema: z.ZodType; only?: Era }[];
}

const text = z.string().optional();
const whole = z.int().optional();
const object = z.looseObject({});
const uri = z.stringFormat('uri', /^[a-z][a-z\d+.-]*:/i).optional();

function keysOf(path: Demand[0]): string[] {
  return typeof path === 'string' ? path.split('.') : path;
}

function shape(schema: z.ZodType, ...demands: Demand[]): Shape {
  return {
    schema,
    demands: demands.map(([path, demanded, only]) => ({ keys: keysOf(path), schema: demanded, only })),
  };
}

function under(prefix: string, demands: Demand[]): Demand[] {
  return demands.map(([path, schema, only]) => [[...keysOf(prefix), ...keysOf(path)], schema, only]);
}

const icons: Demand[] = [['icons.*.src', uri]];
const implementation: Demand[] = [...icons, ['websiteUrl', uri]];
const resource: Demand[] = [...icons, ['uri', uri], ['size', whole]];
const block: Demand[] = [...resource, ['resource.uri', uri]];
const toolResult: Demand[] = [
  ...under('content.*', block),
  ['structuredContent', object.optional(), 'legacy'],
];
const sampled: Demand[] = [...under('content', toolResult), ...under('content.*', toolResult)];
const task: Demand[] = [
  ['ttl', z.int().nullable().optional()],
  ['pollInterval', whole],
];
const taskLifetime: Demand = ['task.ttl', whole, 'legacy'];
const legacyToolSchema = z.looseObject({
  type: z.literal('object'),
  properties: z.record(z.string(), object).optional(),
  required: z.array(z.string()).optional(),
});
const tool: Demand[] = [
  ...icons,
  ['inputSchema.$schema', text],
  ['inputSchema.properties.*', object, 'legacy'],
  ['outputSchema', legacyToolSchema.optional(), 'legacy'],
];
const formField = ['minLength', 'maxLength', 'minItems', 'maxItems'].map((limit): Demand => [limit, whole]);

const plain = shape(z.looseObject({ _meta: object.optional() }));
const paged = shape(sdk.PaginatedRequestParamsSchema);
const byUri = shape(sdk.ResourceRequestParamsSchema, ['uri', uri]);
const byTask = shape(z.looseObject({ taskId: z.string() }));

/** Modern URL elicitation has no `elicitationId`; the legacy demand is restored below. */
const elicitation = z.union([
  sdk.ElicitRequestFormParamsSchema,
  sdk.ElicitRequestURLParamsSchema.partial({ elicitationId: true }),
]);

export const PARAMS: Record<Method, Shape> = {
  'server/discover': plain,
  initialize: shape(sdk.InitializeRequestParamsSchema, ...under('clientInfo', implementation)),
  'notifications/initialized': plain,
  ping: plain,
  'tools/list': paged,
  'tools/call': shape(sdk.CallToolRequestParamsSchema, taskLifetime),
  'notifications/tools/list_changed': plain,
  'resources/list': paged,
  'resources/templates/list': paged,
  'resources/read': byUri,
  'resources/subscribe': byUri,
  'resources/unsubscribe': byUri,
  'notifications/resources/updated': byUri,
  'notifications/resources/list_changed': plain,
  'prompts/list': paged,
  'prompts/get': shape(sdk.GetPromptRequestParamsSchema),
  'notifications/prompts/list_changed': plain,
  'completion/complete': shape(sdk.CompleteRequestParamsSchema, ['ref.title', text]),
  'subscriptions/listen': shape(sdk.SubscriptionsListenRequestParamsSchema),
  'notifications/subscriptions/acknowledged': shape(sdk.SubscriptionsAcknowledgedNotificationParamsSchema),
  'notifications/progress': shape(sdk.ProgressNotificationParamsSchema),
  'notifications/cancelled': shape(sdk.CancelledNotificationParamsSchema, [
    'requestId',
    sdk.RequestIdSchema,
    'modern',
  ]),
  'logging/setLevel': shape(sdk.SetLevelRequestParamsSchema),
  'notifications/message': shape(sdk.LoggingMessageNotificationParamsSchema, [
    'data',
    z.unknown().nonoptional(),
  ]),
  'elicitation/create': shape(
    elicitation,
    taskLifetime,
    ['requestedSchema.$schema', text],
    ...under('requestedSchema.properties.*', formField),
  ),
  'notifications/elicitation/complete': shape(sdk.ElicitationCompleteNotificationParamsSchema),
  'sampling/createMessage': shape(
    sdk.CreateMessageRequestParamsSchema,
    taskLifetime,
    ...under('tools.*', tool),
    ...under('messages.*', sampled),
  ),
  'roots/list': plain,
  'notifications/roots/list_changed': plain,
  'tasks/get': byTask,
  'tasks/result': byTask,
  'tasks/list': paged,
  'tasks/cancel': byTask,
  'notifications/tasks/status': shape(sdk.TaskStatusNotificationParamsSchema, ...task),
};

export const LEGACY_URL_ELICITATION = shape(sdk.ElicitRequestURLParamsSchema, taskLifetime);

export const RESULTS: Partial<Record<Method, Shape>> = {
  'server/discover': shape(sdk.DiscoverResultSchema),
  initialize: shape(sdk.InitializeResultSchema, ...under('serverInfo', implementation)),
  'tools/list': shape(sdk.ListToolsResultSchema, ...under('tools.*', tool)),
  'tools/call': shape(sdk.CallToolResultSchema, ...toolResult),
  'resources/list': shape(sdk.ListResourcesResultSchema, ...under('resources.*', resource)),
  'resources/templates/list': shape(
    sdk.ListResourceTemplatesResultSchema,
    ...under('resourceTemplates.*', icons),
  ),
  'resources/read': shape(sdk.ReadResourceResultSchema, ['contents.*.uri', uri]),
  'prompts/list': shape(
    sdk.ListPromptsResultSchema,
    ['prompts.*.arguments.*.title', text],
    ...under('prompts.*', icons),
  ),
  'prompts/get': shape(sdk.GetPromptResultSchema, ...under('messages.*.content', block)),
  'completion/complete': shape(sdk.CompleteResultSchema),
  'elicitation/create': shape(sdk.ElicitResultSchema, ['content', object.optional()]),
  'sampling/createMessage': shape(sdk.CreateMessageResultWithToolsSchema, ...sampled),
  'roots/list': shape(sdk.ListRootsResultSchema),
  'tasks/get': shape(sdk.GetTaskResultSchema, ...task),
  'tasks/cancel': shape(sdk.CancelTaskResultSchema, ...task),
  'tasks/list': shape(sdk.ListTasksResultSchema, ...under('tasks.*', task)),
};

export const ANY_PARAMS = plain;
export const ANY_RESULT = shape(sdk.ResultSchema);
export const LEGACY_TASK = shape(sdk.CreateTaskResultSchema, ...under('task', task));

export const REQUEST_META = shape(
  z.looseObject({ progressToken: sdk.ProgressTokenSchema.optional() }),
  [[META.version], text, 'modern'],
  [[META.capabilities], sdk.ClientCapabilitiesSchema.optional(), 'modern'],
  [[META.logLevel], sdk.LoggingLevelSchema.optional(), 'modern'],
);
export const NOTIFICATION_META = shape(object, [[META.subscription], sdk.RequestIdSchema.optional()]);
export const IMPLEMENTATION = shape(sdk.ImplementationSchema, ...implementation);

export const ASKED_BACK = ['elicitation/create', 'sampling/createMessage', 'roots/list'] as const;
export const QUESTION = shape(
  sdk.ResultSchema.extend({
    requestState: text,
    inputRequests: z.record(z.string(), z.looseObject({ method: z.enum(ASKED_BACK) })).optional(),
  }),
);
export const RETRY = shape(
  z.looseObject({ requestState: text, inputResponses: z.record(z.string(), object).optional() }),
);

/** The `data` that an error code promises. */
export const ERROR_DATA = new Map<unknown, readonly [Era, Shape]>([
  [-32021, ['modern', shape(z.looseObject({ requiredCapabilities: sdk.ClientCapabilitiesSchema }))]],
  [
    -32022,
    ['modern', shape(z.looseObject({ requested: z.string(), supported: z.array(z.string()).optional() }))],
  ],
  [
    -32042,
    [
      'legacy',
      shape(z.looseObject({ elicitations: z.array(sdk.ElicitRequestURLParamsSchema) }), [
        'elicitations.*.task.ttl',
        whole,
      ]),
    ],
  ],
]);
