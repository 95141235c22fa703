import { warmCompiler } from './compile/compiler';
import { STANDBY_PARTS } from './parts';
import type { Spawn } from './process';
import { prepareSpare } from './spares';
import { WorkerProcess } from './worker-process';

export const spawn: Spawn = (program, listener) => new WorkerProcess(program, listener);

/** Loads what only edited code needs, so that the first edit is as quick as the later ones. */
export function warmUpForEditing(): void {
  warmCompiler();
  prepareSpare(STANDBY_PARTS);
}
