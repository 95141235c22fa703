import { hold } from './event-loop';

type Callback = (...args: unknown[]) => void;

const LONGEST_ERRAND_MS = 5000;
const { setTimeout: startTimeout, setInterval: startInterval, clearTimeout: stop } = globalThis;

/** Timers that were turned into numbers, which can be cleared by that number. */
const numbered = new Map<number, Timeout>();
let lastNumber = 0;

class Timeout {
  readonly #callback: () => void;
  readonly #delay: number;
  readonly #repeats: boolean;
  readonly #number = ++lastNumber;
  #native: ReturnType<typeof startTimeout> | undefined;
  #release: (() => void) | undefined;
  #hasRef = true;

  constructor(callback: Callback, delay: unknown, args: unknown[], repeats: boolean) {
    if (typeof callback !== 'function')
      throw new TypeError('The "callback" argument must be of type function');
    this.#callback = () => callback.apply(this, args);
    this.#delay = Number(delay) || 0;
    this.#repeats = repeats;
    this.refresh();
  }

  refresh(): this {
    stop(this.#native);
    this.#native = (this.#repeats ? startInterval : startTimeout)(() => {
      if (!this.#repeats) this.close();
      this.#callback();
    }, this.#delay);
    return this.#setRef(this.#hasRef);
  }

  close(): this {
    stop(this.#native);
    this.#native = undefined;
    numbered.delete(this.#number);
    return this.#setRef(this.#hasRef);
  }

  ref(): this {
    return this.#setRef(true);
  }

  unref(): this {
    return this.#setRef(false);
  }

  hasRef(): boolean {
    return this.#hasRef;
  }

  [Symbol.toPrimitive](): number {
    if (this.#native !== undefined) numbered.set(this.#number, this);
    return this.#number;
  }

  #setRef(hasRef: boolean): this {
    this.#hasRef = hasRef;
    this.#release?.();
    if (hasRef && this.#native !== undefined)
      this.#release = hold(!this.#repeats && this.#delay <= LONGEST_ERRAND_MS);
    return this;
  }
}

function clearTimer(timer: unknown): void {
  (timer instanceof Timeout ? timer : numbered.get(Number(timer)))?.close();
}

/** A message takes a turn of the event loop without the 4 ms that nested timers are given. */
const turns = new MessageChannel();
const immediates: Immediate[] = [];
turns.port1.onmessage = () => immediates.shift()?.run();

class Immediate {
  #callback: (() => void) | undefined;
  readonly #release = hold();

  constructor(callback: () => void) {
    this.#callback = callback;
    immediates.push(this);
    turns.port2.postMessage(null);
  }

  run(): void {
    this.#release();
    this.#callback?.();
  }

  cancel(): void {
    this.#callback = undefined;
  }

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }
}

export const timers = {
  setTimeout: (callback: Callback, delay?: number, ...args: unknown[]) =>
    new Timeout(callback, delay, args, false),
  setInterval: (callback: Callback, delay?: number, ...args: unknown[]) =>
    new Timeout(callback, delay, args, true),
  setImmediate: (callback: Callback, ...args: unknown[]) => new Immediate(() => callback(...args)),
  clearTimeout: clearTimer,
  clearInterval: clearTimer,
  clearImmediate: (immediate?: Immediate) => immediate?.cancel(),
};

// So that `promisify(setTimeout)` is a sleep, as it is in Node.
Object.assign(timers.setTimeout, {
  [Symbol.for('nodejs.util.promisify.custom')]: (delay: number, value: unknown) =>
    new Promise((resolve) => timers.setTimeout(resolve, delay, value)),
});
