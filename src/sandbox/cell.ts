import { chunksOf, codeOf } from './chunks';
import { startWorker } from './frame';
import type { ToWorker } from './messages';
import { PARTS } from './parts';

/** One worker, which is given libraries and then runs one program. */
export class Cell {
  readonly port: MessagePort;
  readonly #started: Promise<() => void>;
  readonly #chunks = new Set(chunksOf([PARTS.kernel]));
  #provided: Promise<unknown>;

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.#provided = this.#started = startWorker(port2);
  }

  post(message: ToWorker): void {
    this.port.postMessage(message);
  }

  /** Once this settles, any later message finds the libraries there. A failure is final for the cell. */
  provide(libraries: string[]): Promise<unknown> {
    const missing = chunksOf(libraries).filter((chunk) => !this.#chunks.has(chunk));
    if (missing.length === 0) return this.#provided;
    for (const chunk of missing) this.#chunks.add(chunk);
    this.#provided = Promise.all([codeOf(missing), this.#provided]).then(([code]) =>
      this.post({ type: 'define', code }),
    );
    return this.#provided;
  }

  destroy(): void {
    this.port.close();
    this.#started.then(
      (terminate) => terminate(),
      () => {},
    );
  }
}
