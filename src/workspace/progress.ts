import * as z from 'zod';

/** How far the learner is in one lesson, as it is saved. */
export const progressSchema = z.object({
  /** The ids of the goals that are met. */
  met: z.array(z.string()),
  /** By goal id. */
  answers: z.record(z.string(), z.string()),
  hintsShown: z.number(),
  passed: z.boolean(),
  /** Whether Solve did the work. */
  solved: z.boolean(),
});

export type Progress = z.infer<typeof progressSchema>;

export const NO_PROGRESS: Progress = { met: [], answers: {}, hintsShown: 0, passed: false, solved: false };

export function mergeProgress(a: Progress, b: Progress): Progress {
  return {
    met: [...new Set([...a.met, ...b.met])],
    answers: { ...b.answers, ...a.answers },
    hintsShown: Math.max(a.hintsShown, b.hintsShown),
    passed: a.passed || b.passed,
    solved: a.solved || b.solved,
  };
}
