import { Buffer } from 'node:buffer';
import { EventEmitter } from 'node:events';
import { hold } from './event-loop';

type Chunk = string | Buffer;

/** The reading end of a pipe: as much of a Readable as programs use, without the weight of `node:stream`. */
export class InputPipe extends EventEmitter {
  readable = true;
  readableEnded = false;
  destroyed = false;
  readonly #waiting: string[] = [];
  readonly #onReading: () => void;
  #encoding: BufferEncoding | undefined;
  /** Undefined until the first reader or `pause`. */
  #isFlowing: boolean | undefined;
  #isFinished = false;
  #release: (() => void) | undefined;

  constructor(onReading: () => void = () => {}) {
    super();
    this.#onReading = onReading;
    this.on('newListener', (event) => {
      if (event === 'data' && this.#isFlowing === undefined) this.resume();
      if (event === 'readable') this.#startReading();
    });
  }

  /** No text ends the input. */
  feed(text: string | undefined): void {
    if (text === undefined) this.#isFinished = true;
    else if (!this.#isFinished) this.#waiting.push(text);
    this.#flow();
  }

  setEncoding(encoding: BufferEncoding = 'utf8'): this {
    this.#encoding = encoding;
    return this;
  }

  resume(): this {
    this.#isFlowing = true;
    this.#startReading();
    return this;
  }

  pause(): this {
    this.#isFlowing = false;
    return this.unref();
  }

  isPaused(): boolean {
    return this.#isFlowing === false;
  }

  ref(): this {
    if (this.readable) this.#release ??= hold(false);
    return this;
  }

  unref(): this {
    this.#release?.();
    this.#release = undefined;
    return this;
  }

  read(): Chunk | null {
    return this.#waiting.length > 0 ? this.#chunk(this.#waiting.splice(0).join('')) : null;
  }

  pipe<Target extends NodeJS.WritableStream>(target: Target): Target {
    this.on('data', (chunk: Chunk) => target.write(chunk)).on('end', () => target.end());
    return target;
  }

  destroy(): this {
    if (this.destroyed) return this;
    this.destroyed = true;
    this.readable = false;
    this.pause().emit('close');
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Chunk> {
    while (this.readable) {
      const chunk = this.read();
      if (chunk !== null) yield chunk;
      else {
        await new Promise<void>((resolve) => {
          const wake = (): void => (this.off('readable', wake).off('close', wake), resolve());
          this.on('readable', wake).on('close', wake);
        });
      }
    }
  }

  #chunk(text: string): Chunk {
    return this.#encoding ? Buffer.from(text).toString(this.#encoding) : Buffer.from(text);
  }

  #startReading(): void {
    this.ref().#onReading();
    queueMicrotask(() => this.#flow());
  }

  #flow(): void {
    while (this.#isFlowing && this.#waiting.length > 0)
      this.emit('data', this.#chunk(this.#waiting.shift()!));
    const isRead = this.#isFlowing || this.listenerCount('readable') > 0;
    if (this.#waiting.length > 0) this.emit('readable');
    if (!isRead || !this.#isFinished || this.#waiting.length > 0 || !this.readable) return;
    this.readableEnded = true;
    this.emit('end');
    this.destroy();
  }
}

/** The writing end of a pipe. It never fills, so `write` always gives true. */
export class OutputPipe extends EventEmitter {
  readonly writable = true;
  readonly #decoder = new TextDecoder();
  readonly #onText: (text: string) => void;
  readonly #onEnd: () => void;

  constructor(onText: (text: string) => void, onEnd: () => void = () => {}) {
    super();
    this.#onText = onText;
    this.#onEnd = onEnd;
  }

  write(chunk: unknown, ...rest: unknown[]): boolean {
    if (typeof chunk === 'string') this.#onText(chunk);
    else if (chunk instanceof Uint8Array) this.#onText(this.#decoder.decode(chunk, { stream: true }));
    else {
      const message =
        'The "chunk" argument must be of type string or an instance of Buffer, TypedArray, or DataView.';
      throw Object.assign(new TypeError(message), { code: 'ERR_INVALID_ARG_TYPE' });
    }
    const callback = rest.at(-1);
    if (typeof callback === 'function') queueMicrotask(() => callback());
    return true;
  }

  end(chunk?: unknown): this {
    if (chunk != null && typeof chunk !== 'function') this.write(chunk);
    this.#onEnd();
    return this;
  }

  destroy(): this {
    return this;
  }

  setDefaultEncoding(): this {
    return this;
  }

  cork(): void {}

  uncork(): void {}
}
