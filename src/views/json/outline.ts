import type { Path } from '@/wire/findings/finding';
import { JsonText, type Member, type Span } from '@/wire/json-text';

/** How many members of a container show at first, and how many more each request adds. */
export const PAGE = 100;

const FIRST_LINES = 300;
const DEEPEST_UNASKED = 12;

/** The open containers, by where they start, with how many members each shows. */
export type Opened = ReadonlyMap<number, number>;

export interface Line {
  kind: 'value' | 'close' | 'more';
  span: Span;
  path: Path;
  /** A comma follows. */
  comma: boolean;
}

/** Decides which lines of a JSON text to draw. Only containers that are looked at are read. */
export class Outline {
  readonly json: JsonText;
  readonly #members = new Map<number, Member[]>();

  constructor(text: string) {
    this.json = new JsonText(text);
  }

  membersOf(span: Span): Member[] {
    const members = this.#members.get(span.start) ?? [...this.json.members(span)];
    this.#members.set(span.start, members);
    return members;
  }

  /** Opens a container and then, level by level, as much inside it as makes a few screens. */
  open(opened: Opened, container: Span, foldedKeys: readonly string[]): Opened {
    const next = new Map(opened);
    let room = FIRST_LINES;
    let level = [container];
    for (let depth = 0; depth < DEEPEST_UNASKED && room > 0; depth++) {
      level = level.flatMap((span) => {
        if (room <= 0 || !this.json.isContainer(span)) return [];
        const shown = this.membersOf(span).slice(0, PAGE);
        if (shown.length > 0) next.set(span.start, PAGE);
        room -= shown.length + 1;
        return shown.filter(({ key }) => !foldedKeys.includes(String(key)));
      });
    }
    return next;
  }

  /** Opens the way to a path, as far as it exists. */
  reveal(opened: Opened, path: Path): Opened {
    const next = new Map(opened);
    let span = this.json.root;
    for (const key of path) {
      const members = this.membersOf(span);
      const position = members.findLastIndex((member) => member.key === key);
      const member = members[position];
      if (!member || position >= PAGE * 10) break;
      next.set(span.start, Math.max(next.get(span.start) ?? PAGE, position + 1));
      span = member;
    }
    return next;
  }

  lines(opened: Opened): Line[] {
    const lines: Line[] = [];
    const add = (span: Span, path: Path, comma: boolean): void => {
      const count = opened.get(span.start);
      lines.push({ kind: 'value', span, path, comma: comma && count === undefined });
      if (count === undefined) return;
      const members = this.membersOf(span);
      for (const [position, member] of members.slice(0, count).entries()) {
        add(member, [...path, member.key], position < members.length - 1);
      }
      if (members.length > count) lines.push({ kind: 'more', span, path, comma: false });
      lines.push({ kind: 'close', span, path, comma });
    };
    add(this.json.root, [], false);
    return lines;
  }
}
