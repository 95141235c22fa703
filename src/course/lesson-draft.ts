/** A teacher's lesson while it is being written, and the lesson that it becomes. */
import * as z from 'zod';
import { isObject, tryParse, type JsonObject } from '@/wire/json';
import type { Project } from '@/workspace/project';
import { withoutSecrets } from '@/workspace/secrets';
import { parsePlan } from './lesson';
import type { SharedLesson } from './sharing';

const checkSchema = z.object({
  goal: z.string(),
  tool: z.string(),
  arguments: z.string(),
  outcome: z.enum(['ok', 'tool-error']),
  contains: z.string(),
});

export const draftSchema = z.object({
  title: z.string(),
  text: z.string(),
  hint: z.string(),
  /** The ids of two servers in the playground. */
  start: z.string(),
  solution: z.string(),
  checks: z.array(checkSchema),
});

export type DraftCheck = z.infer<typeof checkSchema>;
export type LessonDraft = z.infer<typeof draftSchema>;

export const NEW_CHECK: DraftCheck = { goal: '', tool: '', arguments: '{}', outcome: 'ok', contains: '' };
export const NEW_DRAFT: LessonDraft = {
  title: '',
  text: '',
  hint: '',
  start: '',
  solution: '',
  checks: [NEW_CHECK],
};

export function argumentsOf(check: DraftCheck): JsonObject | undefined {
  const value = tryParse(check.arguments.trim() || '{}');
  return isObject(value) ? value : undefined;
}

/** The entry comes first, which is how a lesson knows it. */
function filesOf(project: Project, entry: string): Record<string, string> {
  const { [project.entry]: code = '', ...others } = withoutSecrets(project).files;
  return { [entry]: code, ...others };
}

export function lessonFrom(
  { title, text, hint, checks }: LessonDraft,
  start: Project,
  solution: Project,
): SharedLesson {
  const goals = checks.map((check, index) => {
    const expect = check.contains ? { text: { $contains: check.contains } } : undefined;
    return {
      id: `check-${index + 1}`,
      kind: 'probe',
      steps: [{ call: check.tool.trim(), with: argumentsOf(check), outcome: check.outcome, expect }],
    };
  });
  const parts = checks.map(({ goal }, index) => `<!-- goal check-${index + 1} -->\n${goal}`);
  const markdown = [text, ...parts, hint && `<!-- hint -->\n${hint}`].join('\n\n');
  return {
    title: { en: title, zh: title },
    text: { en: markdown, zh: markdown },
    plan: parsePlan({ panes: ['code', 'explore'], goals }),
    start: { [start.name]: filesOf(start, start.entry) },
    solution: { [start.name]: filesOf(solution, start.entry) },
  };
}
