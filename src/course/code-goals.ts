import type { FindScript } from '@/agent/models/scripted';
import type { Disk } from '@/sandbox/process';
import type { Project } from '@/workspace/project';
import { isCodeGoal, type CodeGoal } from './learner-goals';
import type { Lesson } from './lesson';
import { probe } from './probe';
import { Rig } from './rig';
import type { Failure } from './verdict';
import { withEvidence } from './wire-check';

export type Verdicts = Map<string, Failure | undefined>;

function toDisk(texts: Record<string, string>): Disk {
  return Object.fromEntries(
    Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]),
  );
}

/** Runs the projects against the goals that judge code, by goal id. It reads and changes nothing that the learner has. */
export async function checkCodeGoals(
  lesson: Lesson,
  projects: Project[],
  findScript: FindScript,
  signal: AbortSignal,
): Promise<Verdicts> {
  // Starting a server is most of a check's time, so goals with the same conditions share one.
  const rigs = new Map<string, Rig>();
  const stopAll = (): void => rigs.forEach((rig) => rig.stop());

  async function check(goal: CodeGoal): Promise<Failure | undefined> {
    const name = goal.kind === 'probe' ? goal.server : goal.program;
    const project = projects.find(({ id, kind }) => (name === undefined ? kind === 'server' : id === name));
    if (!project) return { reason: ({ grading }) => grading.noProject(name ?? '') };
    if (goal.kind === 'program')
      return (await import('./program-goal')).checkProgram(goal, project, {
        projects,
        env: lesson.plan.env,
        findScript,
        signal,
      });

    const key = JSON.stringify([project.id, goal.era, goal.env, goal.disk]);
    const env = { ...lesson.plan.env[project.id], ...goal.env };
    const rig = rigs.get(key) ?? new Rig(project, goal.era, { env, disk: toDisk(goal.disk) });
    rigs.set(key, rig);
    const failure = await probe(rig, goal.steps);
    if (rig.crash) rigs.delete(key);
    return failure && withEvidence(rig.trace.entries, failure);
  }

  const verdicts: Verdicts = new Map();
  let stuck: Failure | undefined;
  signal.addEventListener('abort', stopAll);
  try {
    for (const goal of lesson.plan.goals.filter(isCodeGoal)) {
      if (signal.aborted) break;
      const failure = stuck ?? (await check(goal));
      if (failure?.stuck) stuck = failure;
      verdicts.set(goal.id, failure);
    }
    return verdicts;
  } finally {
    signal.removeEventListener('abort', stopAll);
    stopAll();
  }
}
