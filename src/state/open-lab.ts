import { perLab } from './lab';
import { serversOf } from './servers';

/** Starts the lab's first servers, once however often it is called. */
export const openLab = perLab((lab) => {
  // A failure to load is reported by the server that needs it.
  import('@/sandbox/spawn').then(({ warmUp }) => warmUp()).catch(() => {});
  return Promise.all(lab.autostart.map(serversOf(lab).getState().start));
});
