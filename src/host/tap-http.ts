import { parseJSONRPCMessage, type FetchLike, type Transport } from '@modelcontextprotocol/client';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { randomId } from '@/wire/ids';
import { dig, tryParse } from '@/wire/json';
import { takeMark } from './call-marks';
import { headersFor } from './http-headers';
import type { Crossing, Tap } from './tap';

const STATUSES_WITHOUT_BODY = [204, 205, 304];

function isMcp(body: unknown): boolean {
  return dig(body, 'jsonrpc') !== undefined || dig(body, 0, 'jsonrpc') !== undefined;
}

/** What a request whose message was lost on the wire comes to: nothing, until its sender gives up. */
function silence(signal: AbortSignal | null | undefined): Promise<never> {
  return new Promise((_resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason as Error));
  });
}

/** One request and its response, recorded as they pass. */
class Exchange {
  readonly #id = randomId();
  readonly #tap: Tap;
  readonly #url: string;
  readonly #init: RequestInit;

  constructor(tap: Tap, url: string, init: RequestInit) {
    this.#tap = tap;
    this.#url = url;
    this.#init = init;
  }

  /** `message` is the body, if that is MCP. Other bodies, such as those of a sign-in, stay with the head. */
  async run(send: FetchLike, message?: Crossing): Promise<Response> {
    const { headers, signal } = this.#init;
    let { body } = this.#init;
    const isText = typeof body === 'string' || body instanceof URLSearchParams;
    this.#noteHead(new Headers(headers), !message && isText ? (body as string).toString() : '');
    if (message) {
      body = await this.#pass(message);
      const awaitsReply =
        dig(tryParse(message.raw), 'id') !== undefined && dig(tryParse(message.raw), 'method');
      if (body === undefined) return awaitsReply ? silence(signal) : new Response(null, { status: 202 });
    }
    const response = await send(this.#url, { ...this.#init, body }).catch((error: unknown) =>
      this.#fail(error),
    );
    const { status, statusText } = response;
    if (status === 0 || STATUSES_WITHOUT_BODY.includes(status)) {
      this.#noteHead(response.headers, status === 0 ? response.type : '', status);
      return response;
    }
    const passed = await this.#receive(response, message !== undefined);
    const copy = new Response(passed, { status, statusText, headers: response.headers });
    return Object.defineProperty(copy, 'url', { value: response.url });
  }

  async #receive(response: Response, answersMcp: boolean): Promise<BodyInit> {
    const { headers, status, body } = response;
    const type = headers.get('content-type') ?? '';
    if (body && /^text\/event-stream/i.test(type)) {
      this.#noteHead(headers, '', status);
      return this.#events(body);
    }
    const raw = await response.text().catch((error: unknown) => this.#fail(error));
    const holdsMcp = status === 200 && answersMcp && /json/i.test(type) ? raw !== '' : isMcp(tryParse(raw));
    this.#noteHead(headers, holdsMcp ? '' : raw, status);
    return holdsMcp ? ((await this.#pass({ from: 'server', raw })) ?? silence(this.#init.signal)) : raw;
  }

  /** The same event stream, with each message let through only when it has crossed the tap. */
  #events(body: ReadableStream<Uint8Array<ArrayBuffer>>): ReadableStream<Uint8Array> {
    const crossing = new Set<Promise<void>>();
    let retry = '';
    return body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream({ onRetry: (ms) => void (retry = `retry: ${ms}\n`) }))
      .pipeThrough(
        new TransformStream({
          transform: ({ id, event, data }, controller) => {
            const fields = (id === undefined ? '' : `id: ${id}\n`) + (event ? `event: ${event}\n` : '');
            const write = (text: string | undefined): void => {
              if (text !== undefined)
                controller.enqueue(`${retry}${fields}data: ${text.replace(/\r\n?|\n/g, '\ndata: ')}\n\n`);
            };
            if (data === '' || (event ?? 'message') !== 'message') return write(data);
            // The reader may have gone while the message was held, and then there is nobody to write to.
            const passed = this.#pass({ from: 'server', raw: data })
              .then(write)
              .catch(() => undefined);
            crossing.add(passed);
            void passed.then(() => crossing.delete(passed));
          },
          async flush(controller) {
            await Promise.all(crossing);
            controller.enqueue(retry);
          },
        }),
      )
      .pipeThrough(new TextEncoderStream());
  }

  /** The text that came out of the tap, or undefined if none will. */
  #pass(crossing: Crossing): Promise<string | undefined> {
    return new Promise((resolve) =>
      this.#tap.pass({ ...crossing, exchange: this.#id }, resolve, () => resolve(undefined)),
    );
  }

  #fail(error: unknown): never {
    this.#noteHead(new Headers(), error instanceof Error ? error.message : String(error), 0);
    throw error;
  }

  #noteHead(headers: Headers, raw: string, status?: number): void {
    this.#tap.note({
      kind: 'http',
      purpose: 'mcp',
      exchange: this.#id,
      method: this.#init.method ?? 'GET',
      url: this.#url,
      ...(status !== undefined && { status }),
      headers: Object.fromEntries(headers),
      raw,
    });
  }
}

/** Makes an HTTP transport whose every request goes through the tap, and then to `send`. */
export function tapHttp<Made extends Transport>(
  tap: Tap,
  send: FetchLike,
  create: (fetch: FetchLike) => Made,
): Made {
  const closed = new AbortController();
  let lastPost: { url: string; init: RequestInit } | undefined;
  const transport = create((address, init = {}) => {
    const url = String(address);
    const raw = typeof init.body === 'string' ? init.body : '';
    const body = tryParse(raw);
    if (!isMcp(body)) return new Exchange(tap, url, init).run(send);
    lastPost = { url, init };
    return new Exchange(tap, url, init).run(send, { from: 'client', raw, ...takeMark(tap, body) });
  });
  const close = transport.close.bind(transport);
  transport.close = () => {
    closed.abort();
    return close();
  };
  const deliver = (_raw: string, body: unknown): void => {
    try {
      transport.onmessage?.(parseJSONRPCMessage(body));
    } catch (error) {
      transport.onerror?.(error as Error);
    }
  };
  tap.inject = (crossing) => {
    if (!lastPost || closed.signal.aborted) return crossing.onRecorded?.();
    if (crossing.from === 'server') return tap.pass(crossing, deliver);
    const headers = headersFor(tryParse(crossing.raw), new Headers(lastPost.init.headers));
    new Exchange(tap, lastPost.url, { ...lastPost.init, headers, signal: closed.signal })
      .run(send, crossing)
      .then((response) => response.body?.pipeTo(new WritableStream()))
      // The trace shows how it failed.
      .catch(() => undefined);
  };
  return transport;
}
