import { create } from 'zustand';
import { CARDS } from '@/course/course-map';
import { gradeWork, type Grade, type Work } from '@/course/grade-hand-in';
import type { Lesson } from '@/course/lesson';
import { loadLesson } from '@/course/load-lesson';
import { digestOf, HAND_IN, toLesson, type HandIn } from '@/course/sharing';
import type { Phrase } from '@/i18n/catalogue';
import { phraseOf } from '@/i18n/problem';
import { fromFile } from '@/workspace/parcel';
import { createLab } from './lab';
import { originalsOf } from './lesson-lab';
import { findScript, labScriptsOf } from './scripts';

export interface Student {
  id: string;
  file: string;
  handIn: HandIn;
}

export type Remark =
  | { kind: 'unreadable'; message: Phrase }
  | { kind: 'duplicate' | 'sameName' | 'unknown'; file: string; other: string };

interface GradebookState {
  students: Student[];
  lessons: Lesson[];
  /** By `gradeKey`. Absent until it is graded. */
  grades: Record<string, Grade>;
  remarks: Remark[];
}

const EMPTY: GradebookState = { students: [], lessons: [], grades: {}, remarks: [] };
const UNTOUCHED: Grade = { mark: 'untouched', failures: {} };
/** Each runs in a worker of its own. More would slow each other into the checks' time limits. */
const AT_ONCE = Math.min(4, Math.max(2, navigator.hardwareConcurrency));

/** Students' names and work are kept in memory only, and never saved on the teacher's computer. */
export const useGradebook = create<GradebookState>(() => EMPTY);

let life = new AbortController();
let last: Promise<unknown> = Promise.resolve();

const gradeKey = (student: Student, { slug }: Lesson): string => `${student.id} ${slug}`;

export function gradeOf(
  grades: GradebookState['grades'],
  student: Student,
  lesson: Lesson,
): Grade | undefined {
  return student.handIn.work[lesson.slug] ? grades[gradeKey(student, lesson)] : UNTOUCHED;
}

function remark(added: Remark): void {
  useGradebook.setState(({ remarks }) => ({ remarks: [...remarks, added] }));
}

async function addLessons({ handIn, file }: Student): Promise<void> {
  const own = handIn.lessons.map(toLesson);
  for (const slug of new Set([...(handIn.assignment?.lessons ?? []), ...Object.keys(handIn.work)])) {
    if (useGradebook.getState().lessons.some((known) => known.slug === slug)) continue;
    const lesson = own.find((shared) => shared.slug === slug) ?? (await loadLesson(slug));
    const place = (one: Lesson): number => CARDS.findIndex((card) => card.slug === one.slug);
    if (lesson)
      useGradebook.setState(({ lessons }) => ({
        lessons: [...lessons, lesson].sort((a, b) => place(a) - place(b)),
      }));
    else remark({ kind: 'unknown', file, other: slug });
  }
}

async function admit(file: File): Promise<void> {
  const handIn = await fromFile(HAND_IN, file);
  const student = { id: digestOf(handIn), file: file.name, handIn };
  const { students } = useGradebook.getState();
  const twin = students.find(({ id }) => id === student.id);
  if (twin) return remark({ kind: 'duplicate', file: file.name, other: twin.file });
  if (students.some((other) => other.handIn.name === handIn.name))
    remark({ kind: 'sameName', file: file.name, other: handIn.name });
  await addLessons(student);
  useGradebook.setState({
    students: [...students, student].sort((a, b) =>
      a.handIn.name.localeCompare(b.handIn.name, 'zh', { numeric: true }),
    ),
  });
}

export async function gradeInLesson(lesson: Lesson, work: Work, signal: AbortSignal): Promise<Grade> {
  const lab = createLab({ originals: originalsOf(lesson, 'link'), autostart: [], era: lesson.plan.era });
  labScriptsOf(lab).setState({ file: lesson.script });
  const originals = await Promise.all(lab.originals.map(({ load }) => load()));
  return gradeWork(lesson, originals, work, (question) => findScript(lab, question), signal).finally(
    lab.close,
  );
}

async function gradeTheRest(signal: AbortSignal): Promise<void> {
  const { students, lessons, grades } = useGradebook.getState();
  const due = lessons.flatMap((lesson) =>
    students.filter((student) => !gradeOf(grades, student, lesson)).map((student) => ({ student, lesson })),
  );
  const jobs = due.values();
  const takeJobs = async (): Promise<void> => {
    for (const { student, lesson } of jobs) {
      const grade = await gradeInLesson(lesson, student.handIn.work[lesson.slug] as Work, signal).catch(
        (error: unknown): Grade => ({
          mark: 'failed',
          failures: { [lesson.plan.goals[0]?.id ?? '']: { reason: phraseOf(error) } },
        }),
      );
      if (signal.aborted) return;
      useGradebook.setState((state) => ({ grades: { ...state.grades, [gradeKey(student, lesson)]: grade } }));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeJobs));
}

/** A file that cannot be used is remarked on, and the rest go on. */
export function addHandIns(files: File[]): void {
  const { signal } = life;
  last = last.then(async () => {
    for (const file of files)
      if (!signal.aborted)
        await admit(file).catch((error: unknown) => remark({ kind: 'unreadable', message: phraseOf(error) }));
    await gradeTheRest(signal);
  });
}

export function clearGradebook(): void {
  life.abort();
  life = new AbortController();
  useGradebook.setState(EMPTY);
}
