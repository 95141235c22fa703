import { Cell } from './cell';

const FIRST_REPLACEMENT_MS = 500;

let spare: Cell | undefined;
let replacements = 0;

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

/** The first replacement waits: the page is still loading, and nobody has edited anything yet. */
export function replaceSpare(libraries: string[]): void {
  setTimeout(() => prepareSpare(libraries), replacements++ === 0 ? FIRST_REPLACEMENT_MS : 0);
}

export function takeCell(): Cell {
  const cell = spare ?? new Cell();
  spare = undefined;
  return cell;
}
