import { useEffect, useReducer } from 'react';

interface Changing {
  subscribe: (listener: () => void) => () => void;
}

/** Long enough for a quick call's result to be painted before the diagram takes its turn. */
const GATHER_MS = 30;

/** Renders again when something changes, but only so often, however great the flood. */
export function useChanges(source: Changing): void {
  const [, render] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const schedule = (): void => {
      timer ??= setTimeout(() => {
        timer = undefined;
        render();
      }, GATHER_MS);
    };
    const unsubscribe = source.subscribe(schedule);
    // It may have changed between the render and this effect.
    schedule();
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [source]);
}
