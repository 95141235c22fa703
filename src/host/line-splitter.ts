/** Turns writes of any size into lines, in time proportional to the text. */
export class LineSplitter {
  #partial = '';
  readonly #onLine: (line: string) => void;

  constructor(onLine: (line: string) => void) {
    this.#onLine = onLine;
  }

  push(text: string): void {
    const pieces = text.split('\n');
    const rest = pieces.pop() ?? '';
    for (const piece of pieces) {
      const line = this.#partial + piece;
      this.#partial = '';
      this.#onLine(line);
    }
    this.#partial += rest;
  }

  /** Gives up the last line, which had no newline. */
  end(): void {
    if (this.#partial) this.push('\n');
  }
}
