import { perLab } from './lab';
import { serversOf } from './servers';

/** Starts the lab's first servers, once however often it is called. */
export const openLab = perLab((lab) => Promise.all(lab.autostart.map(serversOf(lab).getState().start)));
