/** The formats in which playgrounds, lessons, assignments and hand-ins travel. See docs/teaching.md. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod';
import type { Format } from '@/workspace/parcel';
import { progressSchema } from '@/workspace/progress';
import { projectSchema } from '@/workspace/project';
import { lessonSchema, type Lesson } from './lesson';

const safeKey = z.string().refine((key) => !(key in Object.prototype));
const path = safeKey.refine((name) => !/(^|\/)\.\.(\/|$)|^\/|\\/.test(name));
const files = z.record(path, z.string());
const projectFiles = z.record(safeKey, files);
const localized = z.object({ en: z.string(), zh: z.string() });

export const sharedLessonSchema = z.object({
  title: localized,
  text: localized,
  plan: lessonSchema,
  start: projectFiles,
  solution: projectFiles,
});
export const assignmentSchema = z.object({ title: z.string(), lessons: z.array(safeKey).max(200) });

const playgroundSchema = z.object({
  /** There is no place here for a value of the environment, an allowed host or an address. */
  projects: z
    .array(
      projectSchema
        .pick({ name: true, kind: true, entry: true })
        .extend({ id: safeKey, files, envNames: z.array(safeKey) }),
    )
    .max(20),
  /** The ids of these projects, or of built-in ones. */
  running: z.array(safeKey).max(20),
  selected: safeKey.optional(),
  question: z.string(),
  pane: z.enum(['chat', 'explore', 'code', 'settings']),
  era: z.enum(['modern', 'legacy']),
});

const sharedSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('playground'), playground: playgroundSchema }),
  z.object({ kind: z.literal('lesson'), lesson: sharedLessonSchema }),
  z.object({ kind: z.literal('assignment'), assignment: assignmentSchema }),
]);

const handInSchema = z.object({
  name: z.string().trim().min(1).max(200),
  assignment: assignmentSchema.optional(),
  /** By slug. `code` has only the projects that the student changed. */
  work: z.record(safeKey, z.object({ progress: progressSchema, code: projectFiles })),
  /** Teachers' own lessons that the work is on. */
  lessons: z.array(sharedLessonSchema),
});

export type SharedLesson = z.output<typeof sharedLessonSchema>;
export type Assignment = z.output<typeof assignmentSchema>;
export type SharedPlayground = z.output<typeof playgroundSchema>;
export type Shared = z.output<typeof sharedSchema>;
export type HandIn = z.output<typeof handInSchema>;

export const SHARED: Format<Shared> = { name: 'mcp-glassbox-share', version: 1, schema: sharedSchema };
export const HAND_IN: Format<HandIn> = { name: 'mcp-glassbox-hand-in', version: 1, schema: handInSchema };

/** Names a thing by what it holds. Keys are sorted, so that the name does not depend on how it was parsed. */
export function digestOf(value: unknown): string {
  const json = JSON.stringify(value, (_key, member: unknown) =>
    member?.constructor === Object
      ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1)))
      : member,
  );
  return bytesToHex(sha256(utf8ToBytes(json))).slice(0, 20);
}

/** Its slug comes from its content, so a hand-in cannot pass off easier checks as the teacher's lesson. */
export function toLesson(shared: SharedLesson): Lesson {
  return { ...shared, plan: { ...shared.plan, env: {} }, slug: `shared-${digestOf(shared)}` };
}
