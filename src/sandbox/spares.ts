import { Cell } from './cell';

let spare: Cell | undefined;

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

export function takeCell(): Cell {
  const cell = spare ?? new Cell();
  spare = undefined;
  return cell;
}
