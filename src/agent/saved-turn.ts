import * as z from 'zod';
import type { Turn } from './conversation';

const blocks = z.array(z.looseObject({ type: z.string() }));
const adaptations = z.array(z.object({ kind: z.string(), subject: z.string() }));

const call = z.looseObject({
  id: z.string(),
  tool: z.string(),
  arguments: z.looseObject({}),
  state: z.string(),
  output: blocks,
  adaptations,
});

const round = z.looseObject({
  model: z.object({ kind: z.string(), id: z.string() }),
  content: blocks,
  calls: z.array(call),
});

/** Checks the frame of a saved turn. Blocks pass whole, since thinking must go back to the API untouched. */
export const turnSchema = z.looseObject({
  id: z.string(),
  time: z.number(),
  question: z.looseObject({ text: z.string() }),
  opening: z.array(z.object({ role: z.enum(['user', 'assistant']), content: blocks })),
  adaptations,
  rounds: z.array(round),
}) as unknown as z.ZodType<Turn>;
