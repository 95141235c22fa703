import type { PromptArgument } from '@modelcontextprotocol/client';
import type { JsonObject } from '@/wire/json';

/** The schema of a form in which every value is text: a prompt's arguments, or a template's variables. */
export function textSchema(fields: readonly PromptArgument[] = []): JsonObject {
  return {
    type: 'object',
    properties: Object.fromEntries(
      fields.map(({ name, description }) => [name, { type: 'string', description }]),
    ),
    required: fields.filter(({ required }) => required).map(({ name }) => name),
  };
}
