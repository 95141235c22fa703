import {
  Client,
  LOG_LEVEL_META_KEY,
  METHOD_NOT_FOUND,
  UrlElicitationRequiredError,
  type CallToolRequest,
  type CallToolResult,
  type ClientOptions,
  type CompleteRequest,
  type CompleteResult,
  type GetPromptRequest,
  type GetPromptResult,
  type LoggingMessageNotification,
  type McpSubscription,
  type ReadResourceResult,
  type RequestOptions,
  type ServerCapabilities,
  type SubscriptionFilter,
  type Transport,
} from '@modelcontextprotocol/client';
import { TasksClientExtension } from '@modelcontextprotocol/client/ext/tasks';
import * as z from 'zod';
import type { Phrase } from '@/i18n/catalogue';
import { Problem } from '@/i18n/problem';
import { APPS_EXTENSION } from '@/wire/apps';
import type { Era } from '@/wire/events';
import { dig, textAt, type JsonObject } from '@/wire/json';
import { answerAsks, ASKING_CAPABILITIES, type Answerer } from './asks';
import { expectMark, withMark, type CallMark } from './call-marks';
import { followTask, type TaskStatus } from './follow-task';
import { paramHeaders } from './http-headers';
import type { CacheHint, Listing } from './listing';
import { Lists, type Family } from './lists';
import { NEVER, PendingCalls, type Timeouts, type WaitOptions } from './pending-calls';
import type { Tap } from './tap';
import { Watches } from './watches';

const PROBE_TIMEOUT_MS = 1000;
const FAMILIES: Family[] = ['tools', 'resources', 'prompts'];

export type LogMessage = LoggingMessageNotification['params'];

export interface ConnectionOptions {
  /** Answers what the server asks back. Without it, the client declares that it can answer nothing. */
  answer?: Answerer;
  /** Told whenever a list was read again after `open`. */
  onListing?: (listing: Listing) => void;
  /** With it, a server that offers log messages is asked for all of them. */
  onLog?: (message: LogMessage) => void;
  timeouts?: Partial<Timeouts>;
  /** For the SDK's client. Its `capabilities` replace those that `answer` implies. */
  client?: Omit<ClientOptions, 'extensions'>;
}

export type CallOptions = CallMark & WaitOptions & { onTask?: (task: TaskStatus) => void };

/** One SDK client, joined to one run of one server. A protocol error, a timeout or a lost connection rejects. */
export class Connection {
  readonly client: Client;
  readonly tap: Tap;
  readonly #options: ConnectionOptions;
  readonly #pending: PendingCalls;
  readonly #lists: Lists;
  readonly #watches = new Watches((uri) => this.#subscribe(uri));
  readonly #tasks = new TasksClientExtension();
  #opened = false;

  /** `modern` tries 2026-07-28 and falls back to the handshake; `legacy` opens with it. */
  constructor(tap: Tap, era: Era, options: ConnectionOptions = {}) {
    this.tap = tap;
    this.#options = options;
    const pending = (this.#pending = new PendingCalls(tap.gate, options.timeouts));
    const { answer, onListing } = options;
    const capabilities =
      options.client?.capabilities ?? (answer ? { ...ASKING_CAPABILITIES, extensions: APPS_EXTENSION } : {});
    const client = (this.client = new Client(
      { name: 'mcp-glassbox', version: '0.1.0' },
      {
        versionNegotiation: { mode: era === 'modern' ? 'auto' : 'legacy', probe: { timeoutMs: NEVER } },
        extensions: [this.#tasks],
        ...options.client,
        capabilities,
      },
    ));
    this.#lists = new Lists(
      (method, cursor) =>
        pending.wait({}, (sdk) =>
          client.request({ method, ...(cursor !== undefined && { params: { cursor } }) }, sdk),
        ),
      (listing) => this.#opened && !pending.ended && onListing?.(listing),
    );
    if (answer)
      answerAsks(client, capabilities, (ask, signal) => pending.whileAsking(() => answer(ask, signal)));
    for (const family of FAMILIES) {
      client.setNotificationHandler(`notifications/${family}/list_changed`, () => void this.refresh(family));
    }
    client.setNotificationHandler('notifications/resources/updated', ({ params }) =>
      this.#watches.announce(params.uri),
    );

    // oxlint-disable-next-line unicorn/prefer-add-event-listener -- the SDK's client is no event target
    client.onclose = () => this.#opened && pending.end((text) => text.host.closed);
  }

  /** The era that the two sides settled on. */
  get era(): Era {
    return this.client.getProtocolEra() ?? 'legacy';
  }

  get offers(): ServerCapabilities {
    return this.client.getServerCapabilities() ?? {};
  }

  get instructions(): string | undefined {
    return this.client.getInstructions();
  }

  get listing(): Listing {
    return this.#lists.listing;
  }

  /** `probeMs` is how long `server/discover` may go unanswered before the handshake is tried. */
  async open(transport: Transport, probeMs = PROBE_TIMEOUT_MS): Promise<Listing> {
    const stopProbe = this.#watchSends(transport, probeMs);
    await this.#pending.wait({}, (sdk) => this.client.connect(transport, sdk)).finally(stopProbe);
    this.#takeLogs(transport);
    this.#lists.mirrorsArguments = this.era === 'modern' && transport.hasPerRequestStream === true;
    await this.#askForNews(probeMs).catch(() => undefined);
    await this.refresh();
    // This rejects if the connection ended meanwhile, which the lists would only note as their trouble.
    await this.#pending.wait({}, () => Promise.resolve());
    this.#opened = true;
    return this.listing;
  }

  /** Reads the lists again, every page of them. */
  refresh(family?: Family): Promise<Listing> {
    return this.#lists.refresh(this.offers, family);
  }

  /**
   * A tool error is a result with `isError`. A result that breaks the output schema rejects, unless `unchecked`.
   * A task is followed to its end.
   */
  async callTool(
    params: CallToolRequest['params'],
    options: CallOptions & { unchecked?: boolean } = {},
  ): Promise<CallToolResult> {
    const tool = this.listing.tools.find(({ name }) => name === params.name);
    const toolDefinition = options.unchecked ? undefined : tool;
    const headers = this.era === 'modern' ? paramHeaders(tool?.inputSchema, params.arguments) : undefined;
    const outcome = await this.send({ ...params, arguments: params.arguments ?? {} }, options, (sent, sdk) =>
      this.#tasks.callTool(sent, { ...sdk, toolDefinition, headers }),
    );
    return outcome.kind === 'result' ? outcome.result : this.#follow(outcome.task.taskId, options);
  }

  /** While the server's caching hint holds, the last result is reused and nothing is sent, unless `fresh`. */
  readResource(
    uri: string,
    options: CallOptions & { fresh?: boolean } = {},
  ): Promise<ReadResourceResult & CacheHint> {
    const cacheMode = options.fresh ? 'refresh' : undefined;
    return this.send({ uri }, options, (sent, sdk) => this.client.readResource(sent, { ...sdk, cacheMode }));
  }

  getPrompt(params: GetPromptRequest['params'], options: CallOptions = {}): Promise<GetPromptResult> {
    return this.send(params, options, (sent, sdk) => this.client.getPrompt(sent, sdk));
  }

  /** A server that offers no completions is not asked. */
  async complete(
    params: CompleteRequest['params'],
    options: CallOptions = {},
  ): Promise<CompleteResult['completion']> {
    if (!this.offers.completions) return { values: [] };
    return (await this.send(params, options, (sent, sdk) => this.client.complete(sent, sdk))).completion;
  }

  /** Any method of the era, or of an extension. The result may have any shape. */
  request(method: string, params: JsonObject = {}, options: CallOptions = {}): Promise<JsonObject> {
    return this.send(params, options, (sent, sdk) =>
      this.client.request({ method, params: sent }, z.looseObject({}), sdk),
    );
  }

  /** Subscribes in the way of the era, and gives the function that ends it. */
  watch(uri: string, onUpdate: () => void): Promise<() => void> {
    return this.#watches.add(uri, onUpdate);
  }

  /** Gives any call of the SDK's the timeouts, cancelling and marks that the calls above have. */
  send<Params extends object, Result>(
    params: Params,
    options: CallOptions,
    call: (params: Params, options: RequestOptions) => Promise<Result>,
  ): Promise<Result> {
    const _meta = { [LOG_LEVEL_META_KEY]: 'debug', ...(dig(params, '_meta') as object) };
    const sent = withMark(this.#wantsLogs('modern') ? { ...params, _meta } : params, options);
    return this.#pending.wait(options, (sdk) =>
      call(sent, sdk).catch(async (error: unknown) => {
        if (await this.#visitsPages(error, sdk.signal as AbortSignal)) return call(sent, sdk);
        throw error;
      }),
    );
  }

  /** Closes the connection. Calls that wait, and later ones, reject with the reason. */
  end(reason: Phrase): void {
    this.#pending.end(reason);
    this.client.close().catch(() => undefined);
  }

  #follow(taskId: string, { signal: cancelled, onTask }: CallOptions): Promise<CallToolResult> {
    const { answer = () => Promise.reject(new Error('This client answers no questions')) } = this.#options;
    return this.#pending.wait({ signal: cancelled, quietMs: Infinity, totalMs: Infinity }, (sdk) => {
      const signal = sdk.signal as AbortSignal;
      return followTask(taskId, {
        tasks: this.#tasks,
        signal,
        send: (request) => this.#pending.wait({ signal }, request),
        answer: async (ask) => answer(ask, signal),
        onTask,
      });
    });
  }

  #wantsLogs(era: Era): boolean {
    return this.era === era && !!this.offers.logging && !!this.#options.onLog;
  }

  /** Notes each request's mark, and gives up on a silent `server/discover` by the wire's clock. */
  #watchSends(transport: Transport, probeMs: number): () => void {
    let stop: (() => void) | undefined;
    const send = transport.send.bind(transport);
    transport.send = (message, options) => {
      expectMark(this.tap, message);
      if (!this.client.transport && 'id' in message) {
        const error = { code: METHOD_NOT_FOUND, message: 'No reply' };
        stop?.();
        stop = this.tap.gate.setTimeout(
          () => this.client.transport ?? transport.onmessage?.({ jsonrpc: '2.0', id: message.id, error }),
          probeMs,
        );
      }
      return send(message, options);
    };
    return () => stop?.();
  }

  /** Log messages come in floods and change nothing in the client, whose six validations of each are skipped. */
  #takeLogs(transport: Transport): void {
    const { onmessage } = transport;
    transport.onmessage = (message, extra) => {
      if (dig(message, 'method') !== 'notifications/message' || 'id' in message)
        return onmessage?.(message, extra);
      const [level, logger] = ['level', 'logger'].map((key) => textAt(message, 'params', key));
      this.#options.onLog?.({ level, logger, data: dig(message, 'params', 'data') } as LogMessage);
    };
  }

  async #askForNews(quietMs: number): Promise<void> {
    if (this.#wantsLogs('legacy')) await this.request('logging/setLevel', { level: 'debug' }, { quietMs });
    const changing = FAMILIES.filter((family) => this.offers[family]?.listChanged);
    if (this.era === 'legacy' || changing.length === 0) return;
    const filter = Object.fromEntries(changing.map((family) => [`${family}ListChanged`, true]));
    // A slow acknowledgement must neither hold up the start nor cancel the subscription.
    await this.#pending.wait({ quietMs }, () => this.client.listen(filter, { timeout: NEVER }));
  }

  #listen(filter: SubscriptionFilter): Promise<McpSubscription> {
    return this.#pending.wait({}, (sdk) => this.client.listen(filter, sdk));
  }

  async #subscribe(uri: string): Promise<() => void> {
    const refusal = new Problem((text) => text.host.noSubscriptions);
    if (!this.offers.resources?.subscribe) throw refusal;
    if (this.era === 'legacy') {
      await this.request('resources/subscribe', { uri });
      return () => void this.request('resources/unsubscribe', { uri }).catch(() => undefined);
    }
    const subscription = await this.#listen({ resourceSubscriptions: [uri] });
    const stop = (): void => void subscription.close();
    if (subscription.honoredFilter.resourceSubscriptions?.includes(uri)) return stop;
    stop();
    throw refusal;
  }

  /** Before 2026-07-28 a server may refuse a request until the user has been to a page. True once they have. */
  async #visitsPages(error: unknown, signal: AbortSignal): Promise<boolean> {
    const { answer } = this.#options;
    if (!answer || !(error instanceof UrlElicitationRequiredError)) return false;
    for (const params of error.elicitations) {
      const reply = await this.#pending.whileAsking(() =>
        answer({ method: 'elicitation/create', params }, signal),
      );
      if (dig(reply, 'action') !== 'accept') return false;
    }
    return error.elicitations.length > 0;
  }
}
