import { Cell } from './cell';

const REPLACE_AFTER_MS = { first: 500, later: 80 };

let spare: Cell | undefined;
let firstLoadEnds: number | undefined;

/** Starts a worker and has it load these libraries, which is most of the time that a start takes. */
export function prepareSpare(libraries: string[]): void {
  const cell = (spare ??= new Cell());
  cell.provide(libraries).then(
    () => cell.post({ type: 'warm', libraries }),
    () => {
      if (spare !== cell) return;
      spare = undefined;
      cell.destroy();
    },
  );
}

/** Waits, so as not to slow the first call of the program that has just started, or the page's own first load. */
export function replaceSpare(libraries: string[]): void {
  firstLoadEnds ??= performance.now() + REPLACE_AFTER_MS.first;
  setTimeout(
    () => prepareSpare(libraries),
    Math.max(REPLACE_AFTER_MS.later, firstLoadEnds - performance.now()),
  );
}

export function takeCell(): Cell {
  const cell = spare ?? new Cell();
  spare = undefined;
  return cell;
}
