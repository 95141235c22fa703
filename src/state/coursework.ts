/** What a student was given by a teacher, and what they hand back. */
import { create } from 'zustand';
import {
  assignmentSchema,
  sharedLessonSchema,
  toLesson,
  type Assignment,
  type HandIn,
  type SharedLesson,
} from '@/course/sharing';
import { NO_PROGRESS } from '@/workspace/progress';
import { projectSchema } from '@/workspace/project';
import { withoutSecrets } from '@/workspace/secrets';
import { Shelf, shelfNames } from '@/workspace/shelf';
import { redact } from './keys';
import { followPath, progressRestored, useProgress } from './progress';

interface CourseworkState {
  assignment?: Assignment;
  /** By slug. */
  lessons: Record<string, SharedLesson>;
}

export const useCoursework = create<CourseworkState>(() => ({ lessons: {} }));

const putLesson = (slug: string, lesson: SharedLesson | undefined): void =>
  lesson && useCoursework.setState(({ lessons }) => ({ lessons: { ...lessons, [slug]: lesson } }));

const assignments = new Shelf('assignment', assignmentSchema, {
  onChange: (_key, assignment) => useCoursework.setState({ assignment }),
});
const sharedLessons = new Shelf('shared-lessons', sharedLessonSchema, { onChange: putLesson });

export const courseworkRestored: Promise<void> = Promise.all([
  assignments.readAll(),
  sharedLessons.readAll(),
  progressRestored,
]).then(([saved, lessons]) =>
  useCoursework.setState({ assignment: saved.get('current'), lessons: Object.fromEntries(lessons) }),
);

/** Progress is kept by lesson, so a new assignment loses none of the last one's. */
export async function takeAssignment(assignment: Assignment): Promise<void> {
  await courseworkRestored;
  useCoursework.setState({ assignment });
  followPath(assignment.lessons);
  await assignments.write('current', assignment);
}

/** Gives the slug that it can now be opened at. */
export async function takeLesson(lesson: SharedLesson): Promise<string> {
  await courseworkRestored;
  const { slug } = toLesson(lesson);
  putLesson(slug, lesson);
  await sharedLessons.write(slug, lesson);
  return slug;
}

async function codeIn(slug: string): Promise<HandIn['work'][string]['code']> {
  const shelf = new Shelf(`lesson/${slug}/projects`, projectSchema);
  const projects = await shelf.readAll().finally(() => shelf.close());
  return Object.fromEntries(Array.from(projects, ([id, project]) => [id, withoutSecrets(project).files]));
}

export async function collectHandIn(name: string): Promise<HandIn> {
  const { assignment, lessons } = useCoursework.getState();
  const progress = useProgress.getState().lessons;
  const edited = (await shelfNames()).flatMap((shelf) => /^lesson\/(.+)\/projects$/.exec(shelf)?.[1] ?? []);
  const slugs = [...new Set([...Object.keys(progress), ...edited])].filter(
    (slug) => slug in lessons || (assignment?.lessons.includes(slug) ?? true),
  );
  const work = await Promise.all(
    slugs.map(
      async (slug) => [slug, { progress: progress[slug] ?? NO_PROGRESS, code: await codeIn(slug) }] as const,
    ),
  );
  return redact({
    name,
    assignment,
    work: Object.fromEntries(work),
    lessons: slugs.flatMap((slug) => lessons[slug] ?? []),
  });
}
