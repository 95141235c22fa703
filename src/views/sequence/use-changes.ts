import { useEffect, useReducer } from 'react';

interface Changing {
  subscribe: (listener: () => void) => () => void;
}

/** Renders again when something changes, but at most once a frame, however great the flood. */
export function useChanges(source: Changing): void {
  const [, render] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    let frame: number | undefined;
    const schedule = (): void => {
      frame ??= requestAnimationFrame(() => {
        frame = undefined;
        render();
      });
    };
    const unsubscribe = source.subscribe(schedule);
    // It may have changed between the render and this effect.
    schedule();
    return () => {
      unsubscribe();
      if (frame !== undefined) cancelAnimationFrame(frame);
    };
  }, [source]);
}
