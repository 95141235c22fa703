/** Where a value stands in a JSON text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Member extends Span {
  readonly key: string | number;
}

const QUOTE = 34;
const BACKSLASH = 92;
const SCALAR = /[^\s,\]}]*/y;
const BETWEEN = /[\s,:]*/y;

/** Containers at least this long have their end remembered, so that going deeper does not read them again. */
const WORTH_REMEMBERING = 2048;

export const DEEPEST_INDENT = 16;

/** No real message nests deeper. */
export const DEEPEST_JSON = 1000;

const opens = (code: number): boolean => code === 123 || code === 91;
const closes = (code: number): boolean => code === 125 || code === 93;

function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let slashes = 0;
    while (text.charCodeAt(quote - slashes - 1) === BACKSLASH) slashes++;
    if (slashes % 2 === 0) return quote + 1;
  }
  return Infinity;
}

/**
 * Reads JSON by position. Parsing would round long numbers, merge repeated keys and reorder numeric ones,
 * and so would not show what was sent. It does not validate: a value that is cut off ends at infinity.
 */
export class JsonText {
  readonly text: string;
  readonly #ends = new Map<number, number>();

  constructor(text: string) {
    this.text = text;
  }

  get root(): Span {
    return this.valueFrom(0);
  }

  /** The first value at or after a position. */
  valueFrom(position: number): Span {
    const start = this.#skip(BETWEEN, position);
    return { start, end: this.#endOf(start) };
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  isContainer({ start }: Span): boolean {
    return opens(this.text.charCodeAt(start));
  }

  *members(container: Span): Generator<Member> {
    if (!this.isContainer(container)) return;
    const keyed = this.text[container.start] === '{';
    for (let index = 0, position = container.start + 1; position < this.text.length; index++) {
      const first = this.valueFrom(position);
      if (first.end === first.start) return;
      const value = keyed ? this.valueFrom(first.end) : first;
      yield { key: keyed ? (JSON.parse(this.slice(first)) as string) : index, ...value };
      position = value.end;
    }
  }

  /** The last of repeated keys wins, as it does in a parser. */
  find(from: Span, ...path: (string | number)[]): Span | undefined {
    let span: Span | undefined = from;
    for (const key of path) span = span && [...this.members(span)].findLast((member) => member.key === key);
    return span;
  }

  #skip(pattern: RegExp, from: number): number {
    if (from >= this.text.length) return from;
    pattern.lastIndex = from;
    pattern.test(this.text);
    return pattern.lastIndex;
  }

  #endOf(start: number): number {
    const { text } = this;
    if (text.charCodeAt(start) === QUOTE) return endOfString(text, start);
    if (!opens(text.charCodeAt(start))) return this.#skip(SCALAR, start);
    const known = this.#ends.get(start);
    if (known !== undefined) return known;
    const open: number[] = [];
    for (let position = start; position < text.length; position++) {
      const code = text.charCodeAt(position);
      if (code === QUOTE) position = endOfString(text, position) - 1;
      else if (opens(code)) open.push(position);
      else if (closes(code)) {
        const from = open.pop() ?? start;
        if (position - from > WORTH_REMEMBERING) this.#ends.set(from, position + 1);
        if (open.length === 0) return position + 1;
      }
    }
    return Infinity;
  }
}

/** Rewrites what lies between the strings of a JSON text. */
function aroundStrings(text: string, rewrite: (between: string) => string): string {
  let written = '';
  for (let position = 0; position < text.length;) {
    const quote = text.indexOf('"', position);
    if (quote < 0) return written + rewrite(text.slice(position));
    const end = endOfString(text, quote);
    written += rewrite(text.slice(position, quote)) + text.slice(quote, end);
    position = end;
  }
  return written;
}

/** Valid JSON without its spaces and line breaks, and otherwise as written. */
export function compact(text: string): string {
  return aroundStrings(text, (between) => between.replace(/\s+/g, ''));
}

/** Valid JSON with one member on each line, and otherwise as written. */
export function indented(text: string): string {
  let depth = 0;
  const newLine = (): string => `\n${'  '.repeat(Math.min(depth, DEEPEST_INDENT))}`;
  const spaced = (mark: string): string => {
    if (mark.length === 2) return mark;
    if (mark === ':') return ': ';
    if (mark === ',') return mark + newLine();
    const opening = opens(mark.charCodeAt(0));
    depth = Math.max(0, depth + (opening ? 1 : -1));
    return opening ? mark + newLine() : newLine() + mark;
  };
  return aroundStrings(text, (between) =>
    between.replace(/\s+/g, '').replace(/\{\}|\[\]|[{}[\],:]/g, spaced),
  );
}

export function nestsDeeperThan(text: string, most: number): boolean {
  if (text.length <= most) return false;
  for (let position = 0, depth = 0; position < text.length; position++) {
    const code = text.charCodeAt(position);
    if (code === QUOTE) position = endOfString(text, position) - 1;
    else if (closes(code)) depth--;
    else if (opens(code) && ++depth > most) return true;
  }
  return false;
}

/** Valid JSON with the value at a path replaced, if it has one, and all else as written. */
export function withValue(text: string, path: (string | number)[], value: unknown): string {
  const json = new JsonText(text);
  const span = json.find(json.root, ...path);
  return span ? text.slice(0, span.start) + JSON.stringify(value) + text.slice(span.end) : text;
}
