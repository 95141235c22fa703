import { useCallback } from 'react';
import type { Lab } from '@/state/lab';
import { useFileDrop } from '@/ui/use-file-drop';
import { act } from './act';

/** Opens dropped files and folders as projects. True while some are held over the page. */
export function useProjectDrop(lab: Lab): boolean {
  const open = useCallback(
    (dropped: DataTransfer): void => {
      // Both lists are emptied as soon as this handler returns.
      const files = [...dropped.files];
      const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
      const hasFolder = entries.some((entry) => entry.isDirectory);
      act((actions) => (hasFolder ? actions.openDropped(lab, entries) : actions.openFiles(lab, files)));
    },
    [lab],
  );
  return useFileDrop(open);
}
