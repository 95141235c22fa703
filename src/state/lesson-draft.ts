import { create } from 'zustand';
import { draftSchema, lessonFrom, NEW_DRAFT, type LessonDraft } from '@/course/lesson-draft';
import { toLesson, type SharedLesson } from '@/course/sharing';
import type { Failure } from '@/course/verdict';
import { NO_PROGRESS } from '@/workspace/progress';
import { Shelf } from '@/workspace/shelf';
import { gradeInLesson } from './gradebook';
import { redact } from './keys';
import { playground } from './playground';
import { projectsOf } from './projects';

export const useDraft = create<LessonDraft>(() => NEW_DRAFT);

const shelf = new Shelf('lesson-draft', draftSchema, {
  onChange: (_key, draft) => useDraft.setState(draft ?? NEW_DRAFT),
});

export const draftRestored: Promise<void> = shelf
  .readAll()
  .then((saved) => useDraft.setState(saved.get('current') ?? NEW_DRAFT));

export function changeDraft(change: Partial<LessonDraft>): void {
  useDraft.setState(change);
  void shelf.write('current', useDraft.getState());
}

/** Makes the lesson, and grades its start and its solution as a student's would be. */
export async function tryDraft(
  draft: LessonDraft,
): Promise<{ shared: SharedLesson; atStart: Failure[]; solved: Failure[] }> {
  const [start, solution] = await Promise.all(
    [draft.start, draft.solution].map(projectsOf(playground).getState().load),
  );
  if (!start || !solution) throw new Error(`${draft.start}, ${draft.solution}`);
  const shared = redact(lessonFrom(draft, start, solution));
  const failuresOf = async (files: Record<string, string> | undefined): Promise<Failure[]> => {
    const work = { progress: NO_PROGRESS, code: { [start.name]: { ...shared.start[start.name], ...files } } };
    return Object.values((await gradeInLesson(toLesson(shared), work, playground.closed)).failures);
  };
  const [atStart, solved] = await Promise.all([failuresOf({}), failuresOf(shared.solution[start.name])]);
  return { shared, atStart, solved };
}
