import { LIMITS } from './limits';
import type { ChildEvent, FromWorker, ToWorker } from './messages';
import type { Child, ProcessListener } from './process';

type ChildMessage = Extract<FromWorker, { type: 'start-child' | 'child-stdin' | 'kill-child' }>;

/** The processes that one program has started. They end with it. */
export class Children {
  readonly #running = new Map<number, Child>();
  readonly #listener: ProcessListener;
  readonly #post: (message: ToWorker) => void;

  constructor(listener: ProcessListener, post: (message: ToWorker) => void) {
    this.#listener = listener;
    this.#post = post;
  }

  receive(message: ChildMessage): void {
    const child = this.#running.get(message.id);
    if (message.type === 'start-child') {
      if (!child) this.#start(message);
    } else if (message.type === 'kill-child') {
      this.#running.delete(message.id);
      child?.kill();
    } else if (message.text === undefined) child?.endInput();
    else child?.write(message.text);
  }

  killAll(): void {
    for (const child of this.#running.values()) child.kill();
    this.#running.clear();
  }

  #start({ id, type: _type, ...command }: Extract<ChildMessage, { type: 'start-child' }>): void {
    const report = (event: ChildEvent): void => this.#post({ type: 'child', id, event });
    try {
      if (!this.#listener.startChild) throw new Error('Only a host program can start other programs');
      if (this.#running.size >= LIMITS.children)
        throw new Error(`A program can run ${LIMITS.children} servers at once`);
      const child = this.#listener.startChild(command, {
        stdout: (text) => report({ name: 'stdout', text }),
        stderr: (text) => report({ name: 'stderr', text }),
        exit: ({ code }) => {
          this.#running.delete(id);
          report({ name: 'exit', code });
        },
      });
      this.#running.set(id, child);
      report({ name: 'spawn' });
    } catch (error) {
      report({ name: 'error', message: (error as Error).message });
    }
  }
}
