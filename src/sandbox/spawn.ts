import { chunksOf, codeOf } from './chunks';
import { startCompiler, warmCompiler } from './compile/compiler';
import { STANDBY_PARTS } from './parts';
import type { Spawn } from './process';
import { prepareSpare } from './spares';
import { warmUp } from './warm-up';
import { WorkerProcess } from './worker-process';

export const spawn: Spawn = (program, listener) => new WorkerProcess(program, listener);

/** For code that is about to arrive, which leaves no time for the practice that `warmUpForEditing` gives. */
export function prepareForNewCode(): void {
  startCompiler();
  warmUp();
  // A failure to load shows when the code is started.
  codeOf(chunksOf(STANDBY_PARTS)).catch(() => {});
}

/** Loads what only edited code needs, so that the first edit is as quick as the later ones. */
export function warmUpForEditing(): void {
  warmCompiler();
  prepareSpare(STANDBY_PARTS);
}
