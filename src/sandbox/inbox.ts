import { LIMITS } from './limits';
import type { FromWorker } from './messages';

/** Few enough that whoever handles them does not hold up the page. */
const LINES_PER_TASK = 200;
const CHARACTERS_PER_TASK = 256_000;
/** Starting a request or a process costs the page far more than a line does. */
const LINES_PER_START = 100;

interface Weight {
  lines: number;
  characters: number;
}

interface Piece extends Weight {
  message: FromWorker;
}

function weigh(message: FromWorker): Weight {
  if (message.type === 'child-stdin') return { lines: 1, characters: message.text?.length ?? 0 };
  if (message.type === 'start-child') return { lines: LINES_PER_START, characters: 0 };
  if (message.type === 'file') return { lines: 1, characters: (message.bytes?.length ?? 0) / 8 };
  if (message.type !== 'http') return { lines: 1, characters: 0 };
  const step = message.message;
  if (step.step === 'request') return { lines: LINES_PER_START, characters: step.body.length };
  return { lines: 1, characters: step.step === 'chunk' ? step.bytes.length : 0 };
}

function* piecesOf(message: FromWorker): Generator<Piece> {
  if (message.type !== 'stdout' && message.type !== 'stderr') return yield { message, ...weigh(message) };
  const { type, text } = message;
  for (let start = 0, end = 0; start < text.length; start = end) {
    let lines = 0;
    for (; lines < LINES_PER_TASK && end < text.length; lines++)
      end = text.indexOf('\n', end) + 1 || text.length;
    yield { message: { type, text: text.slice(start, end) }, lines, characters: end - start };
  }
}

/** Unlike a timer, a message is neither clamped nor slowed down in a background tab. */
function inNextTask(run: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    run();
  };
  port2.postMessage(null);
}

/** Hands on what a worker sends, in order and a little per task, and notices a flood. */
export class Inbox {
  readonly #deliver: (message: FromWorker) => void;
  #queue: Piece[] = [];
  #next = 0;
  #isScheduled = false;
  #allowance: Weight = { lines: LIMITS.burstLines, characters: LIMITS.burstCharacters };
  #refilledAt = performance.now();

  constructor(deliver: (message: FromWorker) => void) {
    this.#deliver = deliver;
  }

  /** Returns false if the batch goes past the limit on output. */
  accept(batch: FromWorker[]): boolean {
    this.#refill();
    for (const message of batch) {
      for (const piece of piecesOf(message)) {
        this.#allowance.lines -= piece.lines;
        this.#allowance.characters -= piece.characters;
        if (this.#allowance.lines < 0 || this.#allowance.characters < 0) return false;
        this.#queue.push(piece);
      }
    }
    if (!this.#isScheduled) this.#drain();
    return true;
  }

  /** Drops what is waiting, and returns it. */
  clear(): FromWorker[] {
    const waiting = this.#queue.slice(this.#next).map(({ message }) => message);
    this.#queue = [];
    this.#next = 0;
    return waiting;
  }

  #refill(): void {
    const seconds = (performance.now() - this.#refilledAt) / 1000;
    this.#refilledAt += seconds * 1000;
    const { lines, characters } = this.#allowance;
    this.#allowance = {
      lines: Math.min(LIMITS.burstLines, lines + seconds * LIMITS.linesPerSecond),
      characters: Math.min(LIMITS.burstCharacters, characters + seconds * LIMITS.charactersPerSecond),
    };
  }

  #drain(): void {
    const due: FromWorker[] = [];
    for (let lines = 0, characters = 0; lines < LINES_PER_TASK && characters < CHARACTERS_PER_TASK;) {
      const piece = this.#queue[this.#next];
      if (!piece) break;
      this.#next++;
      lines += piece.lines;
      characters += piece.characters;
      due.push(piece.message);
    }
    if (this.#next * 2 >= this.#queue.length) {
      this.#queue = this.#queue.slice(this.#next);
      this.#next = 0;
    }
    this.#isScheduled = this.#queue.length > 0;
    if (this.#isScheduled) inNextTask(() => this.#drain());
    for (const message of due) this.#deliver(message);
  }
}
