import { useEffect, useEffectEvent } from 'react';

/** Acts on single keys, by their names in lower case, in this window and in the speaker's. */
export function useKeys(actions: Record<string, (() => void) | undefined>, other: Window | undefined): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key.toLowerCase()];
    const isForThePage =
      !event.ctrlKey && !event.metaKey && !event.altKey && !document.querySelector('dialog[open]');
    if (!action || !isForThePage) return;
    // Or Space would also press whichever button was last clicked.
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const target of [window, other])
      target?.addEventListener('keydown', (event) => onKey(event), { signal: listening.signal });
    return () => listening.abort();
  }, [other]);
}
