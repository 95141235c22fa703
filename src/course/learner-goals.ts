import type { Entry } from '@/wire/entry';
import { dig } from '@/wire/json';
import type { Goal } from './lesson';
import { fits } from './pattern';
import type { Failure } from './verdict';
import { checkWire, viewOf } from './wire-check';

export type CodeGoal = Extract<Goal, { kind: 'probe' | 'program' }>;
export type LearnerGoal = Exclude<Goal, CodeGoal>;

/** A goal that is judged by running the learner's code, and not by what the learner did. */
export function isCodeGoal(goal: Goal): goal is CodeGoal {
  return goal.kind === 'probe' || goal.kind === 'program';
}

/** What the learner has done so far. */
export interface Doings {
  entries: readonly Entry[];
  /** Earlier entries do not count. */
  since: number;
  selected: number | undefined;
  /** By goal id. */
  answers: Record<string, string>;
}

function plain(answer: string): string {
  return answer
    .normalize('NFKC')
    .trim()
    .replace(/^["'“‘`]|["'”’`]$/g, '')
    .replace(/^−/, '-')
    .toLowerCase();
}

/** The right answers to a `find` goal: the value at its path, in each event that fits. */
export function valuesToFind(goal: Extract<Goal, { kind: 'find' }>, entries: readonly Entry[]): string[] {
  return entries
    .map((entry) => viewOf(entries, entry))
    .filter((view) => fits(view, goal.event))
    .flatMap((view) => dig(view, ...goal.path.split('.')) ?? [])
    .map((value) => (typeof value === 'string' ? value : JSON.stringify(value)));
}

export function checkLearnerGoal(
  goal: LearnerGoal,
  { entries, since, selected, answers }: Doings,
): Failure | undefined {
  if (goal.kind === 'trace') return checkWire(entries, goal, since);
  if (goal.kind === 'select') {
    const entry = entries[selected ?? -1];
    if (!entry) return { reason: ({ grading }) => grading.nothingSelected };
    return fits(viewOf(entries, entry), goal.event)
      ? undefined
      : { reason: ({ grading }) => grading.otherSelected };
  }
  const answer = answers[goal.id];
  if (!answer) return { reason: ({ grading }) => grading.noAnswer };
  if (goal.kind === 'choice')
    return answer === goal.answer ? undefined : { reason: ({ grading }) => grading.wrongChoice };
  const values = valuesToFind(goal, entries);
  if (values.length === 0) return { reason: ({ grading }) => grading.nothingToFind };
  return values.some((value) => plain(value) === plain(answer))
    ? undefined
    : { reason: ({ grading }) => grading.wrongValue(answer) };
}
