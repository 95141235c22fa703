import { EventEmitter } from 'node:events';

export interface Options {
  input: NodeJS.ReadableStream;
  output?: NodeJS.WritableStream;
  prompt?: string;
}

/** `readline`'s Interface, as it behaves on a pipe. */
export class LineReader extends EventEmitter {
  closed = false;
  readonly input: Options['input'];
  readonly output: Options['output'];
  readonly #decoder = new TextDecoder();
  #prompt: string;
  #partial = '';
  #answer: ((line: string) => void) | undefined;

  constructor(first: Options | Options['input'], output?: Options['output']) {
    super();
    const options: Options = 'input' in first ? first : { input: first, output };
    this.input = options.input;
    this.output = options.output;
    this.#prompt = options.prompt ?? '> ';
    this.input.on('data', this.#read).on('end', this.#end).resume();
  }

  readonly #read = (chunk: string | Uint8Array): void => {
    const lines = (typeof chunk === 'string' ? chunk : this.#decoder.decode(chunk, { stream: true })).split(
      '\n',
    );
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop()!;
    for (const line of lines) this.#deliver(line.replace(/\r$/, ''));
  };

  readonly #end = (): void => {
    if (this.#partial) this.#deliver(this.#partial);
    this.close();
  };

  #deliver(line: string): void {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer) answer(line);
    else this.emit('line', line);
  }

  question(query: string, ...rest: unknown[]): unknown {
    if (this.closed) throw Object.assign(new Error('readline was closed'), { code: 'ERR_USE_AFTER_CLOSE' });
    this.#answer = rest.at(-1) as (line: string) => void;
    this.resume().output?.write(query);
    return undefined;
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  getPrompt(): string {
    return this.#prompt;
  }

  prompt(): void {
    this.resume().output?.write(this.#prompt);
  }

  pause(): this {
    this.input.pause();
    return this;
  }

  resume(): this {
    if (!this.closed) this.input.resume();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.input.off('data', this.#read).off('end', this.#end).pause();
    this.emit('close');
  }

  [Symbol.asyncIterator](): AsyncIterator<string> {
    let detach: () => void;
    const lines = new ReadableStream<string>({
      start: (controller) => {
        if (this.closed) return controller.close();
        const onLine = (line: string): void => controller.enqueue(line);
        const onClose = (): void => controller.close();
        this.on('line', onLine).on('close', onClose);
        detach = () => this.off('line', onLine).off('close', onClose);
      },
      cancel: () => detach(),
    });
    return lines.values();
  }
}
