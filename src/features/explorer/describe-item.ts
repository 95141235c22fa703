import type { CompleteRequest, Tool } from '@modelcontextprotocol/client';
import type { Listing } from '@/host/listing';
import { variablesOf } from '@/host/uri-template';
import type { Item } from '@/state/focus';
import { textSchema } from '@/views/form/text-schema';

/** What the four kinds of item have in common. */
export interface Described {
  /** As the server listed it. */
  definition: { name: string; title?: string; description?: string };
  /** Of its form. A resource has none. */
  schema?: unknown;
  /** What to ask completions for. */
  ref?: CompleteRequest['params']['ref'];
  tool?: Tool;
}

/** Undefined if the server no longer lists it. A resource can be read without being listed. */
export function describeItem(listing: Listing, { kind, name }: Item): Described | undefined {
  if (kind === 'resource')
    return { definition: listing.resources.find(({ uri }) => uri === name) ?? { name } };
  if (kind === 'tool') {
    const tool = listing.tools.find((listed) => listed.name === name);
    return tool && { definition: tool, schema: tool.inputSchema, tool };
  }
  if (kind === 'prompt') {
    const prompt = listing.prompts.find((listed) => listed.name === name);
    return (
      prompt && {
        definition: prompt,
        schema: textSchema(prompt.arguments),
        ref: { type: 'ref/prompt', name },
      }
    );
  }
  const template = listing.templates.find(({ uriTemplate }) => uriTemplate === name);
  return (
    template && {
      definition: template,
      schema: textSchema(variablesOf(name)),
      ref: { type: 'ref/resource', uri: name },
    }
  );
}
