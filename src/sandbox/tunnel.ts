import type { TunnelMessage } from './messages';

type Step<Name> = Extract<TunnelMessage, { step: Name }>;

interface Call {
  resolve(response: Response): void;
  reject(error: unknown): void;
  body?: ReadableStreamDefaultController<Uint8Array>;
  done(): void;
}

/** Carries HTTP over messages, with streamed responses and aborts. Both the page and the worker hold one end. */
export class Tunnel {
  readonly #send: (message: TunnelMessage) => void;
  readonly #answer: (request: Request) => Promise<Response>;
  readonly #calls = new Map<number, Call>();
  readonly #answering = new Map<number, AbortController>();
  #lastId = 0;
  #closed = false;

  constructor(send: (message: TunnelMessage) => void, answer: (request: Request) => Promise<Response>) {
    this.#send = send;
    this.#answer = answer;
  }

  /** `onDone` is called when the response has ended, one way or another. */
  async fetch(request: Request, onDone?: () => void): Promise<Response> {
    const { url, method, signal } = request;
    const id = ++this.#lastId;
    const abort = (): void => this.#abort(id, signal.reason);
    return new Promise((resolve, reject) => {
      // A request's signal stops following its source once the request is collected, so `done` holds on to it.
      const done = (): void => {
        request.signal.removeEventListener('abort', abort);
        onDone?.();
      };
      this.#calls.set(id, { resolve, reject, done });
      signal.addEventListener('abort', abort);
      request.arrayBuffer().then(
        (body) => {
          if (this.#closed) this.#fail(id, new TypeError('fetch failed'));
          else if (signal.aborted) abort();
          else
            this.#send({
              step: 'request',
              id,
              url,
              method,
              headers: [...request.headers],
              body: new Uint8Array(body),
            });
        },
        (error: unknown) => this.#fail(id, error),
      );
    });
  }

  receive(message: TunnelMessage): void {
    const { id } = message;
    if (message.step === 'request') void this.#serve(message);
    else if (message.step === 'abort') this.#answering.get(id)?.abort();
    else if (message.step === 'response') this.#respond(message);
    else if (message.step === 'chunk') this.#calls.get(id)?.body?.enqueue(message.bytes);
    else if (message.error === undefined && this.#calls.get(id)?.body) this.#finish(id)?.body?.close();
    else this.#fail(id, new TypeError('fetch failed', { cause: new Error(message.error) }));
  }

  close(): void {
    this.#closed = true;
    for (const id of this.#calls.keys()) this.#fail(id, new TypeError('fetch failed'));
    for (const controller of this.#answering.values()) controller.abort();
  }

  #finish(id: number): Call | undefined {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    call?.done();
    return call;
  }

  #fail(id: number, error: unknown): void {
    const call = this.#finish(id);
    call?.body?.error(error);
    call?.reject(error);
  }

  #abort(id: number, reason: unknown): void {
    this.#send({ step: 'abort', id });
    this.#fail(id, reason);
  }

  #respond({ id, status, statusText, headers, hasBody }: Step<'response'>): void {
    const call = this.#calls.get(id);
    if (!call) return;
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => void (call.body = controller),
      cancel: (reason) => this.#abort(id, reason),
    });
    try {
      call.resolve(new Response(hasBody ? body : null, { status, statusText, headers }));
    } catch (error) {
      this.#abort(id, error);
    }
  }

  async #serve({ id, url, method, headers, body }: Step<'request'>): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    this.#answering.set(id, controller);
    try {
      const request = new Request(url, {
        method,
        headers,
        signal,
        body: body.length > 0 ? (body as BodyInit) : null,
      });
      const response = await this.#answer(request);
      const { status, statusText } = response;
      this.#send({
        step: 'response',
        id,
        status,
        statusText,
        headers: [...response.headers],
        hasBody: response.body !== null,
      });
      const write = (bytes: Uint8Array<ArrayBuffer>): void => this.#send({ step: 'chunk', id, bytes });
      await response.body?.pipeTo(new WritableStream({ write }), { signal: request.signal });
      // Reading the request here keeps it, and with it the signal that the handler was given, alive.
      request.signal.throwIfAborted();
      this.#send({ step: 'end', id });
    } catch (error) {
      this.#send({ step: 'end', id, error: error instanceof Error ? error.message : String(error) });
    } finally {
      this.#answering.delete(id);
    }
  }
}
