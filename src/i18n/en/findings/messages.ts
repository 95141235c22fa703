import type { Advice, Side } from './advice';

const LOG_TO_STDERR = 'Log to stderr: use console.error in place of console.log or process.stdout.write.';
const FORMATS = {
  uri: ['an absolute URI', 'Start it with a scheme, as in notes://today or https://example.com.'],
  file: ['a file:// URI', 'Write the folder as a URI, as in file:///home/me/project.'],
  base64: ['base64', 'Encode the bytes as base64, with no "data:" prefix.'],
} as const;

export const messages = {
  'stray-output': (): Advice => [
    'This line is not an MCP message, and a server’s stdout may carry nothing else.',
    LOG_TO_STDERR,
  ],
  'glued-output': (text: string): Advice => [
    `${text} was written to stdout with no newline, so it spoils the message behind it. The client never gets that message.`,
    LOG_TO_STDERR,
  ],
  'not-json': (): Advice => [
    'This text is not valid JSON, so the other side cannot read it.',
    'Build messages with JSON.stringify, and on stdio keep each one on a single line.',
  ],
  'not-a-message': (): Advice => [
    'This is JSON, but not a request, a notification or a reply.',
    'Send an object with a string "method", or with a "result" or an "error".',
  ],
  batch: (): Advice => [
    'This is a JSON-RPC batch, which only protocol version 2025-03-26 allowed.',
    'Send each message on its own.',
  ],
  'old-batch': (): Advice => [
    'Only protocol version 2025-03-26 allowed batches, and the trace does not show which version this is.',
    'Send each message on its own.',
  ],
  'jsonrpc-version': (): Advice => [
    'Every message must say "jsonrpc": "2.0".',
    'Set "jsonrpc" to the string "2.0".',
  ],
  'request-id': (): Advice => [
    'A request must have an id that is a string or an integer, or its reply cannot find it.',
    'Give it an id such as 1 or "a1". Null will not do.',
  ],
  'notification-id': (): Advice => [
    'A notification must not have an id: that makes it a request, which waits for a reply.',
    'Remove "id".',
  ],
  'result-and-error': (): Advice => [
    'A reply has a "result" or an "error", never both.',
    'Leave the other out altogether, even if it is null.',
  ],
  'error-object': (): Advice => [
    'An error must be an object with an integer "code" and a string "message".',
    'Write it like { "code": -32602, "message": "Unknown tool" }.',
  ],
  'extra-field': (field: string): Advice => [
    `${field} is no part of a JSON-RPC message of this kind. The TypeScript SDKs discard a message that has such a field.`,
    'Move it into "params", "result" or their "_meta".',
  ],
  'id-pending': (id: string): Advice => [
    `Request ${id} is still waiting for its reply, so the two replies cannot be told apart.`,
    'Give each request a new id.',
  ],
  'id-reused': (id: string): Advice => [
    `This side has already used id ${id}. In a legacy session each id is used once only.`,
    'Count ids up, and never start again within a session.',
  ],
  'reply-id': (): Advice => [
    'This reply has no usable id, so no request gets it.',
    'Copy the request’s "id" into the reply.',
  ],
  'reply-id-type': (sent: string, wanted: string): Advice => [
    `The reply has id ${sent}, but the request had ${wanted}. A string never equals a number here.`,
    'Copy the id as it came, without converting it.',
  ],
  'reply-unmatched': (id: string): Advice => [
    `No request with id ${id} came before this reply.`,
    'Copy the request’s "id" into the reply, and reply only to requests.',
  ],
  'reply-to-earlier': (id: string): Advice => [
    `No recorded request has id ${id}. It was probably sent before the trace began.`,
    'To be sure, record from the start of the connection.',
  ],
  'reply-repeated': (id: string): Advice => [
    `Request ${id} has been answered already.`,
    'Send one reply per request. For news along the way, send progress notifications.',
  ],
  'reply-to-notification': (method: string): Advice => [
    `This seems to answer the notification ${method}. Notifications must get no reply, not even an error.`,
    'When a message has no "id", handle it and send nothing back.',
  ],
  'wrong-sender': (method: string, from: Side): Advice => [
    `A ${from} does not send ${method}: it goes the other way.`,
    'Check the method’s name, and which side is sending.',
  ],
  'other-era-method': (method: string, era: 'modern' | 'legacy'): Advice =>
    era === 'modern'
      ? [
          `${method} was removed in 2026-07-28, the version in use here.`,
          'Leave it out, or open the connection with initialize.',
        ]
      : [
          `${method} is new in 2026-07-28, and this connection speaks an earlier version.`,
          'Leave it out, or connect in the modern era.',
        ],
  'misspelt-method': (sent: string, meant: string): Advice => [
    `MCP has no method ${sent}.`,
    `If you meant ${meant}, spell it exactly so.`,
  ],
  'unsafe-number': (written: string, read: string): Advice => [
    `JavaScript cannot hold ${written}: it reads it as ${read}.`,
    'Send long ids and large amounts as strings.',
  ],
  'too-complex': (): Advice => [
    'This was not fully checked: it is nested too deeply, or its schema cannot be applied.',
    'Flatten the data, and keep every $ref inside the schema and free of loops. Clients may give up on it too.',
  ],

  'missing-field': (field: string): Advice => [
    `${field} is required here, and is missing.`,
    `Add ${field}. Names are case-sensitive.`,
  ],
  'wrong-type': (field: string, wanted: string, found: string): Advice => [
    `${field} holds ${found} where the type must be ${wanted}.`,
    found === 'null'
      ? 'Give it a value, or leave an optional field out in place of null.'
      : `Send a value of type ${wanted}.`,
  ],
  'wrong-value': (field: string, allowed: string, found: string): Advice => [
    `${field} cannot be ${found} here.`,
    `Use one of: ${allowed}.`,
  ],
  'out-of-range': (field: string, bound: string): Advice => [
    `${field} is outside its allowed range.`,
    `Keep its value, or its number of items, ${bound}.`,
  ],
  'wrong-format': (field: string, format: keyof typeof FORMATS): Advice => [
    `${field} must be ${FORMATS[format][0]}.`,
    FORMATS[format][1],
  ],
  'loose-date': (): Advice => [
    'The TypeScript SDKs refuse the whole message unless this is a full date and time with a zone.',
    'Write it like 2026-01-12T15:00:00Z, as toISOString() does.',
  ],
};
