import type { Lesson } from '@/course/lesson';
import { startingProjects } from '@/course/lesson-projects';
import { loadLesson } from '@/course/load-lesson';
import type { Project } from '@/workspace/project';
import { BUILT_IN_HOSTS, BUILT_IN_SERVERS } from './built-ins';
import { explorerOf } from './explorer';
import { focusOf } from './focus';
import { createLab, type Lab, type Original } from './lab';
import { labModelOf } from './models';
import { openLab } from './open-lab';
import { progressRestored } from './progress';
import { projectsOf } from './projects';
import { labScriptsOf } from './scripts';

const loading = new Map<string, Promise<Lesson | undefined>>();

/** A teacher's own lesson, which came in a link or a file. */
export function isShared(slug: string): boolean {
  return slug.startsWith('shared-');
}

async function loadShared(slug: string): Promise<Lesson | undefined> {
  const [{ courseworkRestored, useCoursework }, { toLesson }] = await Promise.all([
    import('./coursework'),
    import('@/course/sharing'),
  ]);
  await courseworkRestored;
  const shared = useCoursework.getState().lessons[slug];
  return shared && { ...toLesson(shared), slug };
}

/** The same promise each time, as React's `use` needs. One that failed is tried again. */
export function courseLesson(slug: string): Promise<Lesson | undefined> {
  const known = loading.get(slug);
  if (known) return known;
  const lesson = Promise.all([isShared(slug) ? loadShared(slug) : loadLesson(slug), progressRestored]).then(
    ([loaded]) => loaded,
  );
  loading.set(slug, lesson);
  // Later than React's second look, which must find the rejected promise to show its error.
  lesson.catch(() => setTimeout(() => loading.delete(slug), 1000));
  return lesson;
}

/** The lesson's own projects, and then the built-in ones that it uses. */
export function originalsOf(lesson: Lesson, origin: Project['origin']): Original[] {
  const own = startingProjects(lesson, origin).map((project) => {
    const { id, name, kind } = project;
    return { id, name, kind, load: async () => project };
  });
  const builtIn = [...BUILT_IN_SERVERS, ...BUILT_IN_HOSTS];
  return [...own, ...lesson.plan.uses.flatMap((id) => builtIn.filter((original) => original.id === id))];
}

/** A lab of the lesson's own, with its servers starting. */
export function openLessonLab(lesson: Lesson, origin: Project['origin']): Lab {
  const { plan, script } = lesson;
  const originals = originalsOf(lesson, origin);
  const lab = createLab({
    savedAs: `lesson/${lesson.slug}`,
    originals,
    autostart: originals.filter(({ kind }) => kind === 'server').map(({ id }) => id),
    era: plan.era,
  });
  labModelOf(lab).setState({ fixed: plan.model });
  if (script) labScriptsOf(lab).setState({ file: script });

  const { project = originals[0]?.id, use, name } = plan.open;
  const focus = focusOf(lab);
  if (project !== undefined) {
    focus.getState().selectProject(project);
    if (name !== undefined)
      explorerOf(lab)
        .getState()
        .fill(project, { kind: use, name }, plan.open.with ?? {});
  }
  const companion = plan.panes.find((pane) => pane === 'chat' || pane === 'explore');
  focus.setState({ pane: plan.panes[0], companion, column: undefined });
  void openLab(lab);
  return lab;
}

/** The lab's projects, with the learner's edits. */
export async function loadProjects(lab: Lab): Promise<Project[]> {
  const projects = await Promise.all(lab.originals.map(({ id }) => projectsOf(lab).getState().load(id)));
  return projects.filter((project) => project !== undefined);
}
