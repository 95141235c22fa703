import { timers } from '../timers';

interface Options {
  signal?: AbortSignal;
  ref?: boolean;
}

function setTimeout<Value>(
  delay?: number,
  value?: Value,
  { signal, ref = true }: Options = {},
): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = timers.setTimeout(() => {
      signal?.removeEventListener('abort', abort);
      resolve(value);
    }, delay);
    function abort(): void {
      timer.close();
      const error = new Error('The operation was aborted', { cause: signal?.reason });
      reject(Object.assign(error, { name: 'AbortError', code: 'ABORT_ERR' }));
    }
    if (!ref) timer.unref();
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort, { once: true });
  });
}

function setImmediate(value?: unknown): Promise<unknown> {
  return new Promise((resolve) => timers.setImmediate(resolve, value));
}

async function* setInterval<Value>(
  delay?: number,
  value?: Value,
  options?: Options,
): AsyncGenerator<Value | undefined> {
  for (;;) yield await setTimeout(delay, value, options);
}

const scheduler = {
  wait: (delay: number, options?: Options) => setTimeout(delay, undefined, options),
  yield: () => setImmediate(),
};

export default { setTimeout, setImmediate, setInterval, scheduler };
