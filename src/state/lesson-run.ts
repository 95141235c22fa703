import { createStore, type StoreApi } from 'zustand';
import { checkLearnerGoal, isCodeGoal } from '@/course/learner-goals';
import type { Lesson } from '@/course/lesson';
import type { Failure } from '@/course/verdict';
import { CHECK_CONNECTION } from '@/course/wire-check';
import type { Phrase } from '@/i18n/catalogue';
import { randomId } from '@/wire/ids';
import { focusOf } from './focus';
import type { Lab } from './lab';
import { loadProjects } from './lesson-lab';
import { notifyError } from './notices';
import { changeProgress, progressIn } from './progress';
import { projectsOf } from './projects';
import { findScript } from './scripts';

export interface LessonRunState {
  lesson: Lesson;
  lab: Lab;
  /** Check or Solve is at work. */
  busy: boolean;
  /** By goal id, from the last Check. Goals that tick off by themselves make no complaints. */
  failures: Record<string, Failure>;
  /** Trace entries before this index do not count, as after undoing Solve. */
  since: number;
  /** The way back from the last Solve or Reset. */
  undo?: { message: Phrase; run: () => void };
  check: () => Promise<void>;
  answer: (goalId: string, answer: string) => void;
  /** Selects the message that failed a goal. */
  showFailure: (failure: Failure) => void;
}

export type LessonRun = StoreApi<LessonRunState>;

/** After the server's own restart, so that the two do not compete for the warm worker. */
const REGRADE_AFTER_MS = 900;
const WIRE_POLL_MS = 60;

/** Grades a lesson as the learner works in its lab. */
export function createLessonRun(lesson: Lesson, lab: Lab): LessonRun {
  const { slug, plan } = lesson;
  const copied = new WeakMap<Failure, number>();
  let grading = new AbortController();
  let regradeTimer: ReturnType<typeof setTimeout> | undefined;
  let wireTimer: ReturnType<typeof setTimeout> | undefined;

  function record(verdicts: Map<string, Failure | undefined>): void {
    const before = progressIn(slug);
    const met = plan.goals
      .map(({ id }) => id)
      .filter((id) => (verdicts.has(id) ? !verdicts.get(id) : before.met.includes(id)));
    changeProgress(slug, { met, passed: before.passed || met.length === plan.goals.length });
    const { failures } = run.getState();
    if (!met.some((id) => id in failures)) return;
    run.setState({
      failures: Object.fromEntries(Object.entries(failures).filter(([id]) => !met.includes(id))),
    });
  }

  /** What was once done stays done, since the trace is not saved. A choice counts as it stands. */
  function gradeDoings(): Map<string, Failure | undefined> {
    const { met, answers } = progressIn(slug);
    const doings = {
      entries: lab.trace.entries,
      since: run.getState().since,
      selected: focusOf(lab).getState().entry,
      answers,
    };
    const open = plan.goals.filter(({ id, kind }) => kind === 'choice' || !met.includes(id));
    return new Map(
      open.flatMap((goal) => (isCodeGoal(goal) ? [] : [[goal.id, checkLearnerGoal(goal, doings)] as const])),
    );
  }

  /** Undefined when an edit or a later check has overtaken this one. */
  async function gradeCode(): Promise<Map<string, Failure | undefined> | undefined> {
    const goals = plan.goals.filter(isCodeGoal);
    if (goals.length === 0) return new Map();
    stopGrading();
    const { signal } = grading;
    const [{ checkCodeGoals }, projects] = await Promise.all([
      import('@/course/code-goals'),
      loadProjects(lab),
    ]);
    const verdicts = await checkCodeGoals(lesson, projects, (question) => findScript(lab, question), signal);
    return signal.aborted ? undefined : verdicts;
  }

  function stopGrading(): void {
    clearTimeout(regradeTimer);
    grading.abort();
    grading = new AbortController();
  }

  const run: LessonRun = createStore<LessonRunState>((set) => ({
    lesson,
    lab,
    busy: false,
    failures: {},
    since: 0,
    async check() {
      set({ busy: true });
      try {
        const code = await gradeCode();
        if (!code) return;
        const verdicts = new Map([...gradeDoings(), ...code]);
        const failed = plan.goals.flatMap(({ id }) =>
          verdicts.get(id) ? [[id, verdicts.get(id) as Failure] as const] : [],
        );
        set({ failures: Object.fromEntries(failed) });
        record(verdicts);
        const pointing = failed.find(([, { entry, evidence }]) => entry !== undefined || evidence?.length);
        if (pointing && plan.wire) focusOf(lab).getState().selectEntry(entryOf(pointing[1]));
      } catch (error) {
        notifyError(error);
      } finally {
        set({ busy: false });
      }
    },
    answer(goalId, answer) {
      changeProgress(slug, { answers: { ...progressIn(slug).answers, [goalId]: answer } });
      record(gradeDoings());
    },
    showFailure(failure) {
      const entry = entryOf(failure);
      if (entry !== undefined) focusOf(lab).getState().showEntry(entry);
    },
  }));

  /** A check runs off the learner's trace. Only the messages that show a failure are copied in, and only once. */
  function entryOf(failure: Failure): number | undefined {
    const connection = CHECK_CONNECTION + randomId();
    for (const event of copied.has(failure) ? [] : (failure.evidence ?? [])) {
      const entry = lab.trace.add({ ...event, ...('connection' in event && { connection }) });
      if (entry) copied.set(failure, entry.index);
    }
    return failure.entry ?? copied.get(failure);
  }

  const regradeDoings = (): void => {
    wireTimer ??= setTimeout(() => {
      wireTimer = undefined;
      if (lab.trace.entries.length < run.getState().since) run.setState({ since: 0 });
      if (!lab.closed.aborted && !run.getState().busy) record(gradeDoings());
    }, WIRE_POLL_MS);
  };
  lab.trace.subscribe(regradeDoings);
  focusOf(lab).subscribe(regradeDoings);
  projectsOf(lab).subscribe(({ projects }, before) => {
    const edited = Object.entries(before.projects).some(([id, { files }]) => projects[id]?.files !== files);
    if (!edited) return;
    stopGrading();
    regradeTimer = setTimeout(
      () => void gradeCode().then((verdicts) => verdicts && record(verdicts), notifyError),
      REGRADE_AFTER_MS,
    );
  });
  lab.closed.addEventListener('abort', stopGrading);
  return run;
}
