import { dig, tryParse } from '@/wire/json';
import type { Block, ModelReply } from '../messages';
import { ModelError } from '../model';

export const API_HOST = 'api.anthropic.com';

/** Gets the parsed body of a request, and records the exchange. A `ModelError` reaches the program as the API's. */
export type AnswerRequest = (body: unknown, signal: AbortSignal) => Promise<ModelReply>;

type StreamEvent = { type: string } & Record<string, unknown>;

function failure(status: number, type: string, message: string, body?: unknown): Response {
  // The app has made its own retries, and each one more could cost money.
  const headers = { 'x-should-retry': 'false' };
  const isApiError = dig(body, 'type') === 'error';
  return Response.json(isApiError ? body : { type: 'error', error: { type, message } }, { status, headers });
}

/** How a block opens in a stream, and the deltas that fill it. */
function split(block: Block): [Block, ...StreamEvent[]] {
  if (block.type === 'text')
    return [
      { ...block, text: '' },
      { type: 'text_delta', text: block.text },
    ];
  if (block.type === 'tool_use') {
    return [
      { ...block, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(block.input) },
    ];
  }
  return [block];
}

function streamOf({ content, stop_reason, stop_sequence, ...message }: ModelReply): Response {
  const events: StreamEvent[] = [
    { type: 'message_start', message: { ...message, content: [], stop_reason: null, stop_sequence: null } },
    ...content
      .map(split)
      .flatMap(([content_block, ...deltas], index) => [
        { type: 'content_block_start', index, content_block },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
    { type: 'message_delta', delta: { stop_reason, stop_sequence }, usage: message.usage },
    { type: 'message_stop' },
  ];
  const text = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
  return new Response(text, { headers: { 'content-type': 'text/event-stream' } });
}

/** Stands where the Messages API would be. Of a request only the body is read, so no header reaches a model. */
export async function serveMessages(request: Request, answer: AnswerRequest): Promise<Response> {
  if (request.method !== 'POST' || new URL(request.url).pathname !== '/v1/messages') {
    return failure(404, 'not_found_error', 'A program in the sandbox can call POST /v1/messages only.');
  }
  const body = tryParse(await request.text());
  try {
    const reply = await answer(body, request.signal);
    return dig(body, 'stream') === true ? streamOf(reply) : Response.json(reply);
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    const { status = 0, detail } = error.failure;
    const isRefusal = status >= 400 && status < 500;
    const type = isRefusal ? 'invalid_request_error' : 'api_error';
    return failure(status >= 400 ? status : 500, type, detail, error.body);
  }
}
