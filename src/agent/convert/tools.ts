import type { Tool } from '@modelcontextprotocol/client';
import { isObject, type JsonObject } from '@/wire/json';
import type { ModelTool } from '../messages';
import { adaptationList, type Adaptation } from './adaptation';
import { claimName, qualifiedName, safeName } from './names';
import { adaptSchema } from './schema';

export interface ServerTool {
  server: { id: string; name: string };
  tool: Tool;
}

export interface OfferedTool extends ServerTool {
  /** What the model is shown. */
  definition: ModelTool;
  adaptations: Adaptation[];
  /** The real name of each property that the model knows by another. */
  realNames: Map<string, string>;
}

/** Gives every tool a name and a schema that a model's API accepts. */
export function offerTools(tools: ServerTool[]): OfferedTool[] {
  const names = modelNames(tools);
  return tools.map(({ server, tool }, index) => {
    const [adaptations, note] = adaptationList();
    const name = names[index]!;
    const { schema, realNames, remark } = adaptSchema(tool.inputSchema, note);
    if (name !== tool.name) note('renamed', name);
    const origin = name !== tool.name && `(The tool "${tool.name}" of the server "${server.name}".)`;
    const description = [tool.description ?? tool.title, origin, remark].filter(Boolean).join('\n\n');
    const definition = { name, ...(description && { description }), input_schema: schema };
    return { server, tool, definition, adaptations, realNames };
  });
}

/** A legal name that no other server uses is kept. Names that servers share get the server's name in front. */
function modelNames(tools: ServerTool[]): string[] {
  const owners = new Map<string, Set<string>>();
  for (const { server, tool } of tools)
    owners.set(tool.name, (owners.get(tool.name) ?? new Set()).add(server.id));
  const isShared = (name: string): boolean => owners.get(name)!.size > 1;

  const taken = new Set<string>();
  const kept = tools.map(({ tool: { name } }) =>
    !isShared(name) && safeName(name) === name ? claimName(name, taken) : undefined,
  );
  return tools.map(
    ({ server, tool: { name } }, index) =>
      kept[index] ?? claimName(isShared(name) ? qualifiedName(server.name, name) : name, taken),
  );
}

/** The model's input, with the property names that the server knows. */
export function serverArguments(input: unknown, realNames: Map<string, string> = new Map()): JsonObject {
  const restore = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(restore);
    if (!isObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [realNames.get(key) ?? key, restore(item)]),
    );
  };
  return isObject(input) ? (restore(input) as JsonObject) : {};
}
