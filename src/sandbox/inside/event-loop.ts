/** Node ends a process when nothing is left to wait for. This counts what there is to wait for. */

/** Work that is not counted, such as reading a blob, gets this long to lead to something that is. */
const GRACE_MS = 50;

const { setTimeout: later, clearTimeout: cancel } = globalThis;

let holds = 0;
let errands = 0;
let timer: ReturnType<typeof later> | undefined;
let onIdle: (() => void) | undefined;

function watch(): void {
  cancel(timer);
  if (holds === 0 && onIdle) timer = later(onIdle, GRACE_MS);
}

/** Keeps the process alive until the result is called. An errand is a wait that is expected to end soon. */
export function hold(isErrand = true): () => void {
  let isHeld = true;
  holds++;
  errands += Number(isErrand);
  cancel(timer);
  return () => {
    if (!isHeld) return;
    isHeld = false;
    holds--;
    errands -= Number(isErrand);
    watch();
  };
}

export const isIdle = (): boolean => holds === 0;
export const hasErrands = (): boolean => errands > 0;

export function whenIdle(callback: () => void): void {
  onIdle = callback;
  watch();
}
