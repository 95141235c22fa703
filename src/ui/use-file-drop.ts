import { useEffect, useState } from 'react';

/** Takes files that are dropped anywhere that has no other use for them. True while some are held over the page. */
export function useFileDrop(onDrop: (dropped: DataTransfer) => void): boolean {
  const [holding, setHolding] = useState(false);
  useEffect(() => {
    const claim = (event: DragEvent): boolean => {
      const isOurs = !event.defaultPrevented && event.dataTransfer?.types.includes('Files') === true;
      if (isOurs) event.preventDefault();
      return isOurs;
    };
    const drop = (event: DragEvent): void => {
      setHolding(false);
      if (claim(event) && event.dataTransfer) onDrop(event.dataTransfer);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('dragover', (event) => setHolding(claim(event)), { signal });
    addEventListener('dragleave', (event) => event.relatedTarget ?? setHolding(false), { signal });
    addEventListener('drop', drop, { signal });
    return () => listening.abort();
  }, [onDrop]);
  return holding;
}
