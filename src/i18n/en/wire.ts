import { grouped } from '../numbers';

type Says = (parts: { from: string; to: string; subject: string }) => string;

const count =
  (noun: string) =>
  (amount: number): string =>
    `${grouped(amount)} ${noun}${amount === 1 ? '' : 's'}`;
const tools = count('tool');

const methods = {
  'server/discover': ({ to }) => `The host asks ${to} which versions it speaks and what it offers.`,
  initialize: ({ to }) => `The host opens the handshake with ${to} and proposes a version.`,
  'notifications/initialized': () => 'The host confirms the handshake. Work can begin.',
  ping: ({ from, to }) => `${from} checks that ${to} is still there.`,
  'tools/list': ({ to }) => `The host asks ${to} which tools it has.`,
  'tools/call': ({ from, to, subject }) => `${from} asks ${to} to run ${subject || 'a tool'}.`,
  'notifications/tools/list_changed': ({ from }) => `${from} says that its tools have changed.`,
  'resources/list': ({ to }) => `The host asks ${to} which resources it has.`,
  'resources/templates/list': ({ to }) => `The host asks ${to} for its resource templates.`,
  'resources/read': ({ to, subject }) => `The host asks ${to} for the contents of ${subject}.`,
  'resources/subscribe': ({ subject }) => `The host asks to be told when ${subject} changes.`,
  'resources/unsubscribe': ({ subject }) => `The host no longer wants news of ${subject}.`,
  'notifications/resources/updated': ({ from, subject }) => `${from} says that ${subject} has changed.`,
  'notifications/resources/list_changed': ({ from }) => `${from} says that its resources have changed.`,
  'prompts/list': ({ to }) => `The host asks ${to} which prompts it has.`,
  'prompts/get': ({ to, subject }) => `The host asks ${to} to fill in the prompt ${subject}.`,
  'notifications/prompts/list_changed': ({ from }) => `${from} says that its prompts have changed.`,
  'completion/complete': ({ to, subject }) => `The host asks ${to} to suggest values for ${subject}.`,
  'subscriptions/listen': ({ to }) => `The host asks ${to} to report changes. This request stays open.`,
  'notifications/subscriptions/acknowledged': ({ from }) => `${from} confirms which changes it will report.`,
  'notifications/progress': ({ from, subject }) => `${from} reports its progress: ${subject}.`,
  'notifications/cancelled': ({ from, subject }) => `${from} calls off request ${subject}.`,
  'logging/setLevel': ({ to, subject }) => `The host asks ${to} for logs from level ${subject} up.`,
  'notifications/message': ({ from, subject }) => `${from} sends a log message at level ${subject}.`,
  'elicitation/create': ({ from }) => `${from} asks the host to put a question to the user.`,
  'notifications/elicitation/complete': ({ from }) => `${from} says that the user has finished on its page.`,
  'sampling/createMessage': ({ from }) => `${from} asks to borrow the host’s model.`,
  'roots/list': ({ from }) => `${from} asks which folders it should work in.`,
  'notifications/roots/list_changed': () => 'The host says that its folders have changed.',
  'tasks/get': ({ from }) => `${from} asks how a task is going.`,
  'tasks/result': ({ from }) => `${from} asks for the result of a task.`,
  'tasks/list': ({ from, to }) => `${from} asks ${to} for its tasks.`,
  'tasks/update': ({ from }) => `${from} answers what a task asked.`,
  'tasks/cancel': ({ from }) => `${from} calls off a task.`,
  'notifications/tasks/status': ({ from }) => `${from} says that a task has changed its state.`,
  'ui/initialize': ({ from }) => `${from} has loaded, and greets the host.`,
  'ui/notifications/tool-input': ({ to }) => `The host gives ${to} the arguments of the call.`,
  'ui/notifications/tool-result': ({ to }) => `The host gives ${to} the result to draw.`,
} satisfies Record<string, Says>;

export const wire = {
  host: 'the host',
  methods: methods as Record<keyof typeof methods, Says>,
  retry: (({ to }) => `The host repeats its request, now with what ${to} asked for.`) as Says,
  unknown: {
    request: (from: string, to: string, method: string) => `${from} sends ${to} the request ${method}.`,
    notification: (from: string, to: string, method: string) => `${from} notifies ${to} with ${method}.`,
  },
  capabilities: 'capabilities',
  counts: {
    tools,
    resources: count('resource'),
    resourceTemplates: count('template'),
    prompts: count('prompt'),
    roots: count('root'),
    tasks: count('task'),
    values: count('suggestion'),
  },
  replies: {
    capabilities: (from: string, version: string) => `${from} speaks ${version}, and says what it offers.`,
    list: (from: string, items: string) => `${from} lists ${items}.`,
    inputRequired: (from: string) => `${from} needs more before it can answer. The host must ask again.`,
    task: (from: string) => `${from} has started a task, whose result comes later.`,
    action: (action: string) => `The host reports what the user chose: ${action}.`,
    toolError: (gist: string) => `The protocol worked, but the tool failed${gist && `: ${gist}`}.`,
    error: (from: string, code: string, message: string) => `${from} answers with error ${code}: ${message}`,
    done: (from: string, method: string) => `${from} answers ${method || 'a request that is not on record'}.`,
    other: (from: string, gist: string) => `${from} answers with ${gist}.`,
    content: {
      'tools/call': (from: string, gist: string) => `${from} ran the tool and returns ${gist}.`,
      'resources/read': (from: string, gist: string) => `${from} returns the resource: ${gist}.`,
      'prompts/get': (from: string, gist: string) => `${from} returns the prompt: ${gist}.`,
    },
  },
  invalid: (from: string) => `${from} sends text that is not a JSON-RPC message.`,
  partial: 'The log kept only a part of this message.',
  emptyLine: '(empty line)',
  model: {
    question: (offered: number): string => (offered === 0 ? 'question' : `question + ${tools(offered)}`),
    asked: (offered: number) =>
      `The host sends the model the conversation and ${offered === 0 ? 'no tools' : tools(offered)}.`,
    given: (results: number) =>
      `The host hands the model ${count('tool result')(results)}, with the whole conversation again.`,
    wants: (names: string) => `The model asks for ${names}. Only the host can make the call.`,
    answered: 'The model writes its answer.',
    failed: (message: string) => `The model gave no answer. ${message}`,
  },
  http: {
    request: (from: string, to: string, method: string) => `${from} sends ${to} an HTTP ${method} request.`,
    response: (from: string, status: number) => `${from} responds with HTTP status ${status}.`,
    failed: (to: string, reason: string) => `No HTTP response came from ${to}. ${reason}`,
    noReply: 'no response',
  },
  authSteps: {
    resource: 'who issues tokens?',
    issuer: 'which endpoints?',
    register: 'register the client',
    authorize: 'the user signs in',
    token: 'code → token',
    refresh: 'refresh the token',
  },
  process: {
    started: (server: string) => `${server} started`,
    stopped: (server: string) => `${server} stopped`,
    exited: (server: string, code?: number) =>
      `${server} exited${code === undefined ? '' : ` with code ${code}`}`,
  },
  stderr: (server: string, line: string) => `${server} logs to stderr: ${line}`,
  stdout: (program: string, line: string) => `${program} prints: ${line}`,
};
