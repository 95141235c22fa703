import { diffArrays } from 'diff';
import { tryParse } from './json';
import { indented } from './json-text';

export interface DiffPart {
  /** `skipped` lines are the same in both, and far from any change. */
  change: 'added' | 'removed' | 'same' | 'skipped';
  lines: string[];
}

const CONTEXT = 3;
const MOST_EDITS = 2000;
const TIME_LIMIT_MS = 500;

function linesOf(raw: string): string[] {
  return (tryParse(raw) === undefined ? raw : indented(raw)).split(/\r?\n/);
}

/** What changed from one message to another, a member to a line. Undefined if they have too little in common. */
export function diffMessages(before: string, after: string): DiffPart[] | undefined {
  // A comma that appears because a member was added after it is no change.
  const bare = (line: string): string => (line.endsWith(',') ? line.slice(0, -1) : line);
  const isJson = tryParse(before) !== undefined && tryParse(after) !== undefined;
  const changes = diffArrays(linesOf(before), linesOf(after), {
    comparator: (a, b) => a === b || (isJson && bare(a) === bare(b)),
    maxEditLength: MOST_EDITS,
    timeout: TIME_LIMIT_MS,
  });
  return changes?.flatMap(({ added, removed, value: lines }, at): DiffPart[] => {
    if (added || removed) return [{ change: added ? 'added' : 'removed', lines }];
    const lead = at === 0 ? 0 : CONTEXT;
    const trail = at === changes.length - 1 ? lines.length : lines.length - CONTEXT;
    if (trail - lead <= CONTEXT || changes.length === 1) return [{ change: 'same', lines }];
    const parts: DiffPart[] = [
      { change: 'same', lines: lines.slice(0, lead) },
      { change: 'skipped', lines: lines.slice(lead, trail) },
      { change: 'same', lines: lines.slice(trail) },
    ];
    return parts.filter((part) => part.lines.length > 0);
  });
}
