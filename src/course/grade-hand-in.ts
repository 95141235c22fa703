import type { FindScript } from '@/agent/models/scripted';
import type { Project } from '@/workspace/project';
import { checkCodeGoals } from './code-goals';
import { checkLearnerGoal, isCodeGoal } from './learner-goals';
import type { Lesson } from './lesson';
import type { HandIn } from './sharing';
import type { Failure } from './verdict';

export interface Grade {
  mark: 'passed' | 'solved' | 'failed' | 'stuck' | 'untouched';
  /** By goal id. */
  failures: Record<string, Failure>;
}

export type Work = HandIn['work'][string];

/** Runs a student's code and marks their choices. What they did on the wire is not in the file, so it stands as reported. */
export async function gradeWork(
  lesson: Lesson,
  originals: Project[],
  { progress, code }: Work,
  findScript: FindScript,
  signal: AbortSignal,
): Promise<Grade> {
  const projects = originals.map((project) => ({ ...project, files: code[project.id] ?? project.files }));
  const verdicts = await checkCodeGoals(lesson, projects, findScript, signal);
  for (const goal of lesson.plan.goals) {
    if (isCodeGoal(goal) || (goal.kind !== 'choice' && progress.met.includes(goal.id))) continue;
    const doings = { entries: [], since: 0, selected: undefined, answers: progress.answers };
    verdicts.set(
      goal.id,
      goal.kind === 'choice' ? checkLearnerGoal(goal, doings) : { reason: ({ course }) => course.goalFailed },
    );
  }
  const failed = [...verdicts].flatMap(([id, failure]) => (failure ? [[id, failure] as const] : []));
  const failures = Object.fromEntries(failed);
  if (failed.length === 0) return { mark: progress.solved ? 'solved' : 'passed', failures };
  return { mark: failed.some(([, { stuck }]) => stuck) ? 'stuck' : 'failed', failures };
}
