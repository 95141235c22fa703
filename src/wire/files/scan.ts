/** Finds the JSON in a text, whether it stands one to a line, in an array, pretty-printed or inside log lines. */
import { tryParse } from '../json';
import { DEEPEST_JSON, JsonText, nestsDeeperThan } from '../json-text';
import { Refusal } from './refusal';

export interface Found {
  json: string;
  value: unknown;
  /** What stands in front of it on its line. */
  lead: string;
}

/** A line that holds nothing of use. */
export interface Skipped {
  line: number;
  text: string;
}

const OPENING = /(?:\[\s{0,200})?\{\s{0,200}"/g;
const GOES_ON = /[{[,:]$/;
const PUNCTUATION = /^[\s[\],]*$/;
/** Brackets that never close would have each line read to the end of the text. This many readings are allowed. */
const REREADINGS = 4;

export function refuseDeep(json: string, line: number): void {
  if (nestsDeeperThan(json, DEEPEST_JSON)) throw new Refusal('too-deep', line);
}

class Scanner {
  readonly #text: string;
  readonly #isWanted: (value: unknown) => boolean;
  #allowance: number;
  #position = 0;
  #line = 0;
  #lineStart = 0;
  #lineEnd = -1;
  #lineIsUsed = true;
  #hasFound = false;

  constructor(text: string, isWanted: (value: unknown) => boolean) {
    this.#text = text;
    this.#isWanted = isWanted;
    this.#allowance = text.length * REREADINGS;
  }

  *pieces(): Generator<Found | Skipped> {
    const text = this.#text;
    for (;;) {
      OPENING.lastIndex = this.#position;
      const start = OPENING.exec(text)?.index ?? text.length + 1;
      while (this.#lineEnd < start && this.#lineEnd < text.length) yield* this.#leaveLine();
      if (start > text.length) return yield* this.#leaveLine();
      const found = this.#readAt(start);
      if (!found) continue;
      this.#hasFound = true;
      yield found;
      while (this.#lineEnd < this.#position) this.#nextLine();
      this.#lineIsUsed = true;
    }
  }

  *#leaveLine(): Generator<Skipped> {
    const text = this.#lineIsUsed ? '' : this.#text.slice(this.#lineStart, this.#lineEnd);
    if (text.startsWith('[[')) refuseDeep(text, this.#line);
    if (!PUNCTUATION.test(text)) yield { line: this.#line, text };
    this.#nextLine();
  }

  #nextLine(): void {
    this.#line++;
    this.#lineStart = this.#lineEnd + 1;
    const end = this.#text.indexOf('\n', this.#lineStart);
    this.#lineEnd = end < 0 ? this.#text.length : end;
    this.#lineIsUsed = false;
  }

  /** Moves on in any case: past the value, into it if it may hold messages, or to the end of a broken line. */
  #readAt(start: number): Found | undefined {
    const text = this.#text;
    const lead = text.slice(Math.max(this.#position, this.#lineStart), start);
    const rest = text.slice(start, this.#lineEnd);
    let length = new JsonText(rest).root.end;
    // An array is a list of messages, unless it has a line among other messages: then it is a JSON-RPC batch.
    if (
      text[start] === '[' &&
      !(
        length < Infinity &&
        (this.#hasFound ||
          text.includes('"id"', start + length) ||
          text.includes('"jsonrpc"', start + length))
      )
    ) {
      this.#position = start + 1;
      return undefined;
    }
    if (length === Infinity && this.#allowance > 0 && GOES_ON.test(rest.trimEnd())) {
      length = Math.min(new JsonText(text.slice(start)).root.end, text.length - start);
    }
    const json = length === Infinity ? rest : text.slice(start, start + length);
    refuseDeep(json, this.#line);
    const value = tryParse(json);
    if (this.#isWanted(value)) {
      this.#position = start + json.length;
      return { json, value, lead };
    }
    this.#allowance -= json.length;
    if (value === undefined) this.#lineIsUsed = false;
    const mayHoldMessages = this.#allowance > 0 && json.includes('"jsonrpc"', 12);
    this.#position = start + (mayHoldMessages ? 1 : value === undefined ? rest.length : json.length);
    return undefined;
  }
}

/** The wanted values of a text whose lines end in LF, and the lines that have none. */
export function scan(text: string, isWanted: (value: unknown) => boolean): Generator<Found | Skipped> {
  return new Scanner(text, isWanted).pieces();
}
