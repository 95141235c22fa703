import { perLab } from './lab';
import { notifyError } from './notices';
import { SAVED_REMOTES } from './remotes';
import { secretNames } from './secret-storage';
import { serversOf } from './servers';

/** Starts the lab's first servers, once however often it is called. */
export const openLab = perLab((lab) => Promise.all(lab.autostart.map(serversOf(lab).getState().start)));

/** Brings back the saved servers outside the page. Most users have none, and load none of that code. */
export const openRemotes = perLab((lab) => {
  if (secretNames(SAVED_REMOTES).length === 0) return;
  import('./remote-actions').then(({ restoreRemotes }) => restoreRemotes(lab)).catch(notifyError);
});
