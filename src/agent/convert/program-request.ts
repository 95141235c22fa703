import * as z from 'zod';
import { textsOf, type Message, type ModelRequest } from '../messages';
import { ModelError } from '../model';

const content = z.union([z.string(), z.array(z.looseObject({ type: z.string() }))]);

// Only these fields pass, and only the program's own tools: Anthropic's hosted tools would reach the network.
const requestSchema = z.object({
  max_tokens: z.int().min(0),
  system: content.optional(),
  tools: z
    .array(
      z.object({
        type: z.literal('custom').nullish(),
        name: z.string(),
        description: z.string().optional(),
        input_schema: z.looseObject({ type: z.literal('object') }),
      }),
    )
    .optional(),
  tool_choice: z.looseObject({ type: z.string() }).optional(),
  stop_sequences: z.array(z.string()).optional(),
  messages: z
    .array(z.object({ role: z.enum(['user', 'assistant']), content }))
    .min(1)
    .refine((messages) => !/"source":\{[^{}]*"type":"(url|file)"/.test(JSON.stringify(messages)), {
      error: 'images and documents must be sent as data, since a program in the sandbox has no network',
    }),
});

/** Reads the body that a program in the sandbox sent to the Messages API. */
export function fromProgram(body: unknown): ModelRequest {
  const { data, error } = requestSchema.safeParse(body);
  if (!data) {
    const detail = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; ');
    throw new ModelError({ reason: 'rejected', status: 400, detail });
  }
  const system = textsOf(data.system as Message['content'] | undefined).join('\n\n');
  return { ...data, system: system || undefined } as ModelRequest;
}
