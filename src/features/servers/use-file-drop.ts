import { useEffect, useState } from 'react';
import type { Lab } from '@/state/lab';
import { act } from './act';

/** Opens files that are dropped anywhere that has no other use for them. True while some are held over the page. */
export function useFileDrop(lab: Lab): boolean {
  const [holding, setHolding] = useState(false);
  useEffect(() => {
    const claim = (event: DragEvent): boolean => {
      const isOurs = !event.defaultPrevented && event.dataTransfer?.types.includes('Files') === true;
      if (isOurs) event.preventDefault();
      return isOurs;
    };
    const drop = (event: DragEvent): void => {
      setHolding(false);
      if (!claim(event) || !event.dataTransfer) return;
      // Both lists are emptied as soon as this handler returns.
      const files = [...event.dataTransfer.files];
      const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
      const hasFolder = entries.some((entry) => entry.isDirectory);
      act((actions) => (hasFolder ? actions.openDropped(lab, entries) : actions.openFiles(lab, files)));
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('dragover', (event) => setHolding(claim(event)), { signal });
    addEventListener('dragleave', (event) => event.relatedTarget ?? setHolding(false), { signal });
    addEventListener('drop', drop, { signal });
    return () => listening.abort();
  }, [lab]);
  return holding;
}
