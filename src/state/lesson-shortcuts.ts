import { valuesToFind } from '@/course/learner-goals';
import { withSolution } from '@/course/lesson-projects';
import { findEntry } from '@/course/wire-check';
import type { Phrase } from '@/i18n/catalogue';
import type { Disk } from '@/sandbox/process';
import { randomId } from '@/wire/ids';
import { NO_PROGRESS, type Progress } from '@/workspace/progress';
import type { Project } from '@/workspace/project';
import { focusOf } from './focus';
import { loadProjects } from './lesson-lab';
import type { LessonRun, LessonRunState } from './lesson-run';
import { notifyUndoable } from './notices';
import { changeProgress, progressIn } from './progress';
import { addProject, readDisk, writeDisk } from './project-actions';
import { projectsOf } from './projects';
import { serversOf } from './servers';

interface Work {
  projects: Project[];
  /** By project id. */
  disks: Record<string, Disk>;
  progress: Progress;
}

async function workIn({ lab, lesson }: LessonRunState): Promise<Work> {
  const projects = await loadProjects(lab);
  const disks = await Promise.all(projects.map(async ({ id }) => [id, await readDisk(lab, id)] as const));
  return { projects, disks: Object.fromEntries(disks), progress: progressIn(lesson.slug) };
}

/** Puts other work in place, and gives what was there. Nothing that is on the wire by then counts toward a goal. */
async function replaceWork(run: LessonRun, { projects, disks, progress }: Work): Promise<Work> {
  const { lab, lesson } = run.getState();
  const replaced = await workIn(run.getState());
  for (const project of projects) {
    const removed = Object.keys(replaced.disks[project.id] ?? {}).map((path) => [path, undefined] as const);
    writeDisk(lab, project.id, { ...Object.fromEntries(removed), ...disks[project.id] });
    projectsOf(lab).getState().save(project);
  }
  focusOf(lab).getState().selectEntry(undefined);
  run.setState({ since: lab.trace.entries.length, failures: {} });
  changeProgress(lesson.slug, progress);
  serversOf(lab).setState({ era: lesson.plan.era });
  for (const id of lab.autostart) void serversOf(lab).getState().start(id);
  return replaced;
}

/** Returns to the lesson's own code. Undo stays on offer while the lesson is open, and can itself be undone. */
async function startOver(
  run: LessonRun,
  message: Phrase,
  progress: Progress,
  change = (original: Project) => original,
): Promise<void> {
  const { lab, undo: earlier } = run.getState();
  const originals = await Promise.all(lab.originals.map(({ load }) => load()));
  const before = await replaceWork(run, { projects: originals.map(change), disks: {}, progress });
  const undo = async (): Promise<void> => {
    run.setState({ undo: earlier });
    const undone = await replaceWork(run, before);
    notifyUndoable(
      ({ course }) => course.undone,
      () => void replaceWork(run, undone),
    );
  };
  run.setState({ undo: { message, run: () => void undo() } });
}

export function resetLesson(run: LessonRun): Promise<void> {
  return startOver(run, ({ course }) => course.wasReset, NO_PROGRESS);
}

/** Carries out the whole solution, and is then graded like anyone's. */
export async function solveLesson(run: LessonRun): Promise<void> {
  const { lab, lesson, answer, check } = run.getState();
  run.setState({ busy: true });
  try {
    const progress = progressIn(lesson.slug);
    const [{ takeAction }] = await Promise.all([
      import('./lab-actions'),
      startOver(
        run,
        ({ course }) => course.solved,
        { ...progress, solved: progress.solved || !progress.passed },
        (original) => withSolution(lesson, original),
      ),
    ]);
    await serversOf(lab).getState().settled();
    for (const action of lesson.plan.solve) if (!lab.closed.aborted) await takeAction(lab, action);
    if (lab.closed.aborted) return;
    const { entries } = lab.trace;
    for (const goal of lesson.plan.goals) {
      if (goal.kind === 'select')
        focusOf(lab)
          .getState()
          .selectEntry(findEntry(entries, goal.event, run.getState().since)?.index);
      const right =
        goal.kind === 'choice'
          ? goal.answer
          : goal.kind === 'find'
            ? valuesToFind(goal, entries).at(-1)
            : undefined;
      // Answering grades, so a selection counts before the next one replaces it.
      if (right !== undefined || goal.kind === 'select') answer(goal.id, right ?? '');
    }
    await check();
  } finally {
    run.setState({ busy: false });
  }
}

/** Copies the lesson's own projects, and any others that the learner changed, with their files. */
export async function copyToPlayground(run: LessonRun): Promise<void> {
  const { lab, lesson } = run.getState();
  const [{ playground }, projects] = await Promise.all([import('./playground'), loadProjects(lab)]);
  for (const project of projects.toReversed()) {
    const original = await lab.originals.find(({ id }) => id === project.id)?.load();
    if (
      Object.hasOwn(lesson.start, project.id) ||
      JSON.stringify(original?.files) !== JSON.stringify(project.files)
    ) {
      const origin = project.origin === 'link' ? 'link' : 'own';
      await addProject(
        playground,
        { ...project, id: randomId(), origin },
        await readDisk(lab, project.id),
        'code',
      );
    } else {
      if (project.kind === 'server') void serversOf(playground).getState().start(project.id);
      focusOf(playground).getState().selectProject(project.id);
    }
  }
}
