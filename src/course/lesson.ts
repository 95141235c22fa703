/** The lesson format. It is plain data, so that a teacher's lesson can travel in a link. See docs/writing-lessons.md. */
import * as z from 'zod';
import type { ScriptFile } from '@/agent/script/script';
import type { Localized } from '@/i18n/catalogue';

const pattern = z.unknown();
const json = z.record(z.string(), z.unknown());
const texts = z.record(z.string(), z.string());
const era = z.enum(['modern', 'legacy']);
const localized = z.object({ en: z.string(), zh: z.string() });

/** Events that must have happened in this order, and one that must not have. */
const wireExpectation = { sees: z.array(pattern).default([]), never: pattern.optional() };

const requestOptions = {
  outcome: z.enum(['ok', 'tool-error', 'protocol-error', 'any-error', 'any']).default('ok'),
  /** For `{ result, error, text }`, where `text` joins the text of the result. */
  expect: pattern.optional(),
  /** Names values of the reply, by dotted path, for `{{name}}` in later steps. */
  keep: texts.optional(),
  /** The replies to what the server asks back, in order. Further questions are declined. */
  answers: z.array(json).optional(),
  /** `follow` asks for progress; `cancel` also cancels the request at the first report. */
  progress: z.enum(['follow', 'cancel']).optional(),
};

const stepSchema = z.union([
  z.strictObject({ call: z.string(), with: json.default({}), ...requestOptions }),
  z.strictObject({ request: z.string(), params: json.optional(), ...requestOptions }),
  z.strictObject({ watch: z.string() }),
  z.strictObject({ restart: z.literal(true) }),
  z.strictObject({ waitMs: z.number().max(3000) }),
  z.strictObject(wireExpectation),
]);

const goalSchema = z.discriminatedUnion('kind', [
  z.strictObject({ id: z.string(), kind: z.literal('trace'), ...wireExpectation }),
  z.strictObject({ id: z.string(), kind: z.literal('select'), event: pattern }),
  z.strictObject({ id: z.string(), kind: z.literal('find'), event: pattern, path: z.string() }),
  z.strictObject({ id: z.string(), kind: z.literal('choice'), answer: z.string() }),
  z.strictObject({
    id: z.string(),
    kind: z.literal('probe'),
    server: z.string().optional(),
    era: era.default('modern'),
    env: texts.default({}),
    disk: texts.default({}),
    steps: z.array(stepSchema).min(1).max(50),
  }),
  z.strictObject({
    id: z.string(),
    kind: z.literal('program'),
    program: z.string(),
    stdin: z.string().default(''),
    args: z.array(z.string()).default([]),
    ...wireExpectation,
  }),
]);

/** What Solve does once the solution's files are in place: the same things that a learner would. */
const actionSchema = z.union([
  z.strictObject({
    ask: localized,
    /** Decides each approval in turn. The default allows all. */
    approve: z.array(z.boolean()).default([]),
    /** The turns of a learner who is the model: tool calls, or an answer. */
    turns: z.array(z.union([z.array(z.object({ tool: z.string(), with: json })), localized])).optional(),
    answers: z.array(json).default([]),
  }),
  z.strictObject({
    use: z.enum(['tool', 'resource', 'template', 'prompt']),
    name: z.string(),
    server: z.string().optional(),
    with: json.default({}),
    answers: z.array(json).default([]),
    /** Cancels at the first progress report. */
    cancel: z.boolean().default(false),
  }),
  z.strictObject({ watch: z.string(), server: z.string().optional() }),
  z.strictObject({ send: z.union([z.string(), json]), server: z.string().optional() }),
  z.strictObject({ era }),
  /** Switches off every other tool. */
  z.strictObject({ offer: z.array(z.string()) }),
  /** Signs in afresh to a protected server in the page. */
  z.strictObject({ signIn: z.string() }),
  z.strictObject({ run: z.string(), stdin: z.string().default('') }),
]);

export const lessonSchema = z.strictObject({
  /** The lesson's page in the specification or the SDK's documentation. */
  spec: z.url({ protocol: /^https?$/ }).optional(),
  /** Built-in servers and host programs that it uses as they are. */
  uses: z.array(z.string()).default([]),
  /** The first opens first. */
  panes: z.array(z.enum(['chat', 'explore', 'code', 'settings'])),
  wire: z
    .union([
      z.literal(false),
      z.strictObject({
        meta: z.boolean().optional(),
        compose: z.union([z.boolean(), z.literal('open')]).optional(),
        pause: z.boolean().optional(),
        compare: z.boolean().optional(),
      }),
    ])
    .default({}),
  era: era.default('modern'),
  eraSwitch: z.boolean().default(false),
  /** `you` makes the learner the model. */
  model: z.enum(['scripted', 'you']).default('scripted'),
  /** Environment variables, by project. */
  env: z.record(z.string(), texts).default({}),
  /** What is selected at the start, and what its form holds. */
  open: z
    .strictObject({
      project: z.string().optional(),
      use: z.enum(['tool', 'resource', 'template', 'prompt']).default('tool'),
      name: z.string().optional(),
      with: json.optional(),
    })
    .prefault({}),
  goals: z.array(goalSchema).min(1).max(20),
  solve: z.array(actionSchema).default([]),
});

/** A lesson as its author writes it in `lesson.ts`. */
export type LessonSource = z.input<typeof lessonSchema>;
export type LessonPlan = z.output<typeof lessonSchema>;
export type Goal = z.output<typeof goalSchema>;
export type Step = z.output<typeof stepSchema>;
export type Action = z.output<typeof actionSchema>;

export type ActionSource = z.input<typeof actionSchema>;

export function parseActions(source: ActionSource[]): Action[] {
  return z.array(actionSchema).parse(source);
}

export function parsePlan(source: unknown): LessonPlan {
  return lessonSchema.parse(source);
}

/** Source text by project name, and then by path. */
export type ProjectFiles = Record<string, Record<string, string>>;

/** Everything that one lesson is made of. */
export interface Lesson {
  slug: string;
  title: Localized;
  plan: LessonPlan;
  /** Markdown, in the sections that `lesson-text.ts` reads. */
  text: Localized;
  start: ProjectFiles;
  /** Laid over `start`. */
  solution: ProjectFiles;
  script?: ScriptFile;
}

/** Replacements in the solution's files: `[project/path, old text, new text]`. */
type Variant = [string, string, string][];

/** The content of `proof.ts`, which only the tests read. */
export interface Proof {
  /** Plausible mistakes. Each must fail. */
  wrong: Variant[];
  /** Right, though written differently. Each must pass. */
  right: Variant[];
}
