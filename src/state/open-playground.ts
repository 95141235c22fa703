import { notifyError } from './notices';
import { openLab } from './open-lab';
import { playground } from './playground';
import { SAVED_REMOTES } from './remotes';
import { secretNames } from './secret-storage';

let isOpen = false;

/**
 * Brings back the saved servers outside the page; most users have none, and load none of that code.
 * A command's servers take the place of the starter.
 */
export async function openPlayground(commandToken?: string): Promise<void> {
  if (isOpen && commandToken === undefined) return;
  isOpen = true;
  const hasJoined =
    (commandToken !== undefined || secretNames(SAVED_REMOTES).length > 0) &&
    (await import('./remote-actions')
      .then(({ restoreRemotes }) => restoreRemotes(playground, commandToken))
      .catch(notifyError));
  if (!hasJoined) void openLab(playground);
}
