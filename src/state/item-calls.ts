import type { CallToolResult, GetPromptResult, ReadResourceResult } from '@modelcontextprotocol/client';
import type { CallOptions, Connection } from '@/host/connection';
import type { CacheHint } from '@/host/listing';
import { expand } from '@/host/uri-template';
import type { Phrase } from '@/i18n/catalogue';
import { phraseOf } from '@/i18n/problem';
import { dig, type JsonObject } from '@/wire/json';
import type { Item } from './focus';

export type Outcome =
  | { kind: 'tool'; result: CallToolResult; outputSchema?: unknown }
  | { kind: 'resource'; result: ReadResourceResult & CacheHint }
  | { kind: 'prompt'; result: GetPromptResult }
  /** With a code it is the server's JSON-RPC error. Without, no usable reply came. */
  | { kind: 'error'; message: Phrase; code?: number; data?: unknown }
  | { kind: 'cancelled' };

export function uriOf({ kind, name }: Item, values: JsonObject): string {
  return kind === 'template' ? expand(name, values) : name;
}

/** Calls a tool, reads a resource or gets a prompt. */
export async function callItem(
  connection: Connection,
  item: Item,
  values: JsonObject,
  options: CallOptions & { fresh?: boolean },
): Promise<Outcome> {
  const { kind, name } = item;
  if (kind === 'tool') {
    const outputSchema = connection.listing.tools.find((tool) => tool.name === name)?.outputSchema;
    // A result that breaks its schema is still worth seeing, so the explorer checks it and the client does not.
    const result = await connection.callTool({ name, arguments: values }, { ...options, unchecked: true });
    return { kind, result, outputSchema };
  }
  if (kind !== 'prompt')
    return { kind: 'resource', result: await connection.readResource(uriOf(item, values), options) };
  return {
    kind,
    result: await connection.getPrompt({ name, arguments: values as Record<string, string> }, options),
  };
}

export function failureOf(error: unknown): Outcome {
  const code = dig(error, 'code');
  const message = phraseOf(error);
  return typeof code === 'number'
    ? { kind: 'error', message, code, data: dig(error, 'data') }
    : { kind: 'error', message };
}
