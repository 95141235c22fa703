import type { Advice, Side } from './advice';

const RETRY_FAULTS = {
  missing: 'The server sent a "requestState", and this retry leaves it out.',
  invented: 'The server sent no "requestState", so the retry must not have one.',
  altered: 'This "requestState" is not the one that the server sent.',
};

export const conversation = {
  'progress-token': (token: string): Advice => [
    `No request asked for progress with the token ${token}.`,
    'Use the "progressToken" from the request’s "_meta", unchanged. If it has none, send no progress.',
  ],
  'progress-late': (): Advice => [
    'The request with this token has been answered, so its progress must have stopped.',
    'Await each progress notification, and stop any timer, before returning.',
  ],
  'progress-token-shared': (token: string): Advice => [
    `Another request that is still running uses the token ${token}.`,
    'Give each running request a token of its own, such as its id.',
  ],
  'progress-not-rising': (value: number, before: number): Advice => [
    `Progress must rise every time, but ${value} follows ${before}.`,
    'Report the total done so far, and skip a report when nothing has moved.',
  ],
  'cancel-unknown': (id: string): Advice => [
    `This cancels request ${id}, which this side never sent.`,
    'Set "requestId" to the id of your own running request, with the same type.',
  ],
  'cancel-initialize': (): Advice => [
    'initialize must never be cancelled.',
    'To give up on the handshake, close the connection.',
  ],
  'cancel-by-server': (): Advice => [
    'A modern server may cancel nothing but a subscriptions/listen request.',
    'To give up on a request, answer it with an error.',
  ],

  'initialize-first': (method: string): Advice => [
    `${method} came before any handshake, and has none of the "_meta" that would make it a modern request.`,
    'Open with initialize, or put the protocol version and client capabilities in every request’s "_meta".',
  ],
  'initialized-missing': (): Advice => [
    'The client goes on without having sent notifications/initialized.',
    'Send that notification as soon as the initialize result arrives.',
  ],
  'initialized-early': (): Advice => [
    'notifications/initialized came before a successful initialize.',
    'Send initialize, wait for its result, and then send this.',
  ],
  'request-during-handshake': (from: Side): Advice => [
    'The handshake is not over, and until then only ping should be asked.',
    from === 'client' ? 'Wait for the result of initialize.' : 'Wait for notifications/initialized.',
  ],
  'capability-undeclared': (capability: string, owner: Side): Advice => [
    `The ${owner} offers "${capability}" here, but did not declare that capability, so the other side has no reason to expect it.`,
    `Add "${capability}" to the ${owner}’s "capabilities".`,
  ],
  'capability-not-negotiated': (capability: string, owner: Side): Advice => [
    `This needs the capability "${capability}", which the ${owner} did not declare in the handshake.`,
    `Check the ${owner}’s capabilities before asking, or have it declare this one.`,
  ],
  'elicitation-mode': (mode: 'form' | 'url'): Advice => [
    `The client did not declare elicitation in "${mode}" mode.`,
    'Ask only in a mode that the client lists. An empty "elicitation" means forms only.',
  ],

  'request-meta': (key: string): Advice => [
    `A modern request stands alone, so it must carry "${key}".`,
    'Add it to "params._meta" on every request.',
  ],
  'client-info': (): Advice => [
    'The client does not say who it is. Every modern request should; this is reported once.',
    'Add "io.modelcontextprotocol/clientInfo", with a name and a version, to "params._meta".',
  ],
  'server-info': (): Advice => [
    'The server does not say who it is. Every modern result should; this is reported once.',
    'Add "io.modelcontextprotocol/serverInfo", with a name and a version, to "result._meta".',
  ],
  'result-type': (found: string | undefined): Advice => [
    found === undefined
      ? 'A modern result must have a "resultType".'
      : `${found} is not a result type of the protocol, or of an extension that this request declared.`,
    'Use "complete" for an answer, and "input_required" for a question.',
  ],
  'retired-error-code': (code: number): Advice => [
    `Code ${code} belongs to earlier versions, and a modern server must not send it.`,
    code === -32002
      ? 'Report a missing resource with -32602.'
      : 'Ask for a URL elicitation in an "input_required" result.',
  ],
  'reserved-error-code': (code: number): Advice => [
    `Code ${code} is in the range from -32020 to -32099, which the specification keeps for itself.`,
    'Pick your own codes outside -32768 to -32000.',
  ],
  'supported-versions': (): Advice => [
    'This error must list the versions that the server speaks, so that the client can pick one.',
    'Add "data": { "supported": ["2026-07-28"], "requested": … }.',
  ],
  'server-request': (): Advice => [
    'A modern server sends no requests of its own.',
    'Answer the client’s request with an "input_required" result, and put the question in "inputRequests".',
  ],
  'input-required-method': (method: string): Advice => [
    `${method} cannot be answered with "input_required".`,
    'Ask back only in tools/call, prompts/get and resources/read.',
  ],
  'input-required-empty': (): Advice => [
    'This "input_required" asks nothing and hands over no state, so a retry would change nothing.',
    'Add "inputRequests", "requestState" or both.',
  ],
  'input-capability': (capability: string): Advice => [
    `This question needs "${capability}", which the request did not list among the client’s capabilities.`,
    'Do without it, or reply with error -32021 and name the capability.',
  ],
  'retry-id': (): Advice => [
    'A retry is a new request, and must not have the id of the one that it repeats.',
    'Give it a new id.',
  ],
  'retry-state': (fault: keyof typeof RETRY_FAULTS): Advice => [
    RETRY_FAULTS[fault],
    'Hand "requestState" back exactly as it came, and only if it came.',
  ],
  'subscription-unacknowledged': (): Advice => [
    'This subscription has not been acknowledged yet.',
    'Send notifications/subscriptions/acknowledged before anything else on it.',
  ],
  'subscription-id': (found: string | undefined): Advice => [
    found === undefined
      ? 'This belongs on a subscription, but does not say which.'
      : `${found} is not the id of the open subscriptions/listen request that this belongs to.`,
    'Send it only to a client that listens, with the id of its request in "_meta" as "io.modelcontextprotocol/subscriptionId".',
  ],
  'subscription-unrequested': (field: string): Advice => [
    `The subscription did not ask for this in "${field}".`,
    'Send only what the listen request’s filter names.',
  ],
  'cache-hints': (): Advice => [
    'This result must say how long it stays fresh and who may keep it.',
    'Set "ttlMs" to an integer of 0 or more, and "cacheScope" to "public" or "private". 0 and "private" are always safe.',
  ],
  'log-unrequested': (): Advice => [
    'No running request asked for log messages.',
    'Send them only during a request that has "io.modelcontextprotocol/logLevel" in its "_meta". Otherwise log to stderr.',
  ],

  'session-id': (): Advice => [
    'The server issued a session id, and this HTTP request does not carry it back.',
    'Send the Mcp-Session-Id header, unchanged, on every request after initialize.',
  ],
  'http-accept': (): Advice => [
    'The server may reply with JSON or with an event stream, so the POST must accept both.',
    'Send Accept: application/json, text/event-stream.',
  ],
  'http-header': (name: string, wanted: string, sent: string | undefined): Advice => [
    sent === undefined
      ? `The POST has no ${name} header.`
      : `The ${name} header says ${sent}, but the body says ${wanted}.`,
    `Set ${name} to ${wanted}. Servers refuse a mismatch with error -32020.`,
  ],
};
