import type { Listing } from '@/host/listing';
import type { Entry } from '@/wire/entry';
import type { Era, Sender } from '@/wire/events';
import { dig, listAt, type JsonObject } from '@/wire/json';
import { withValue } from '@/wire/json-text';
import type { Method } from '@/wire/notes/methods';
import { messageFor, templatesFor } from '@/wire/notes/templates';
import { editable } from './MessageBox';

const BLANKS: JsonObject = { number: 1, integer: 1, boolean: false, array: [], object: {} };

/** The arguments that a tool requires, each with its default or a blank of its type. */
export function blankArguments(schema: unknown): JsonObject {
  return Object.fromEntries(
    listAt(schema, 'required').map((name) => {
      const field = dig(schema, 'properties', String(name));
      const example = dig(field, 'default') ?? dig(field, 'examples', 0) ?? dig(field, 'enum', 0);
      return [String(name), example ?? dig(BLANKS, String(dig(field, 'type'))) ?? ''];
    }),
  );
}

export function blankPromptArguments(prompt: Listing['prompts'][number]): JsonObject {
  return Object.fromEntries((prompt.arguments ?? []).map(({ name }) => [name, '']));
}

/** Parameters that name something that this server really has. */
function paramsFor(method: Method, { tools, resources, prompts }: Listing): JsonObject | undefined {
  const [[tool], [resource], [prompt]] = [tools, resources, prompts];
  if (method === 'tools/call' && tool)
    return { name: tool.name, arguments: blankArguments(tool.inputSchema) };
  if (method === 'resources/read' && resource) return { uri: resource.uri };
  if (method !== 'prompts/get' || !prompt) return undefined;
  return { name: prompt.name, arguments: blankPromptArguments(prompt) };
}

export function methodsFor(era: Era, sender: Sender): Method[] {
  return templatesFor(era)
    .filter(({ from }) => from === sender || from === 'either')
    .map(({ method }) => method);
}

export function templateText(method: Method, era: Era, id: string, listing: Listing): string {
  const params = paramsFor(method, listing);
  const message = params
    ? messageFor(method, era, id, params)
    : templatesFor(era, id).find((template) => template.method === method)?.message;
  return JSON.stringify(message, null, 2);
}

/** A recorded request under a new id, since the old one has been used. */
export function resendText({ event, role }: Entry, id: string): string {
  if (role !== 'request') return editable(event.raw);
  return editable(withValue(withValue(event.raw, ['id'], id), ['params', '_meta', 'progressToken'], id));
}
