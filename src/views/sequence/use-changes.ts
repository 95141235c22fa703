import { useEffect, useReducer } from 'react';

interface Changing {
  subscribe: (listener: () => void) => () => void;
}

/** Long enough for a quick call's result to be painted before the diagram takes its turn. */
const GATHER_MS = 30;
/** Nobody can read a flood, and drawing it would take longer than recording it. */
const FLOOD = { changes: 100, gatherMs: 300 };

/** Renders again when something changes, but only so often, however great the flood. */
export function useChanges(source: Changing): void {
  const [, render] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let [changes, changesBefore] = [0, 0];
    const schedule = (): void => {
      changes++;
      timer ??= setTimeout(
        () => {
          timer = undefined;
          [changes, changesBefore] = [0, changes];
          render();
        },
        changesBefore > FLOOD.changes ? FLOOD.gatherMs : GATHER_MS,
      );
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
