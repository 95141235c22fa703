import type { Advice } from './advice';

const RETURN_CONTENT = 'Return { content: [{ type: "text", text: "…" }] } from the handler.';
const RETURN_STRUCTURED =
  'Return "structuredContent" that fits the schema beside "content", or remove the outputSchema.';

export const tools = {
  'tool-name': (name: string): Advice => [
    `The tool name ${name} should have 1 to 128 characters: ASCII letters, digits, "_", "-" and ".". Claude’s API refuses it too.`,
    'Use a name like make_tea, and put the friendly one in "title".',
  ],
  'tool-duplicate': (name: string): Advice => [
    `Two tools are called ${name}, so a call can reach only one.`,
    'Give each tool of a server its own name.',
  ],
  'header-mark': (name: string): Advice => [
    `${name} has an x-mcp-header that is not allowed, so over HTTP a client must leave the tool out.`,
    'Put it directly on a string, integer or boolean property, with a unique name of letters, digits and hyphens.',
  ],
  'tool-order': (): Advice => [
    'The same tools came in a different order last time, which defeats the model’s prompt cache.',
    'List them in a fixed order, for instance by name.',
  ],
  'input-schema-root': (tool: string): Advice => [
    `Arguments are always an object, so the inputSchema of ${tool} must have "type": "object" at its root.`,
    'Wrap the parameters: { "type": "object", "properties": { … } }.',
  ],
  'missing-content': (): Advice => [
    'A tool result must have "content": it is what the model reads.',
    RETURN_CONTENT,
  ],
  'structured-missing': (tool: string): Advice => [
    `The outputSchema of ${tool} promises "structuredContent", and this result has none.`,
    RETURN_STRUCTURED,
  ],
  'structured-mismatch': (keyword: string, detail: string): Advice => [
    `This breaks the promise of the tool’s outputSchema, at "${keyword}": ${detail}`,
    'Change the result or the schema until they agree.',
  ],
  'structured-without-text': (): Advice => [
    'There is "structuredContent" but no text, so a client that reads only "content" misses the data.',
    'Add a text block that holds JSON.stringify of the same data.',
  ],
  'output-refused': (fault: 'missing' | 'mismatch'): Advice => [
    `The tool’s outputSchema is a promise, and the handler broke it: ${fault === 'missing' ? 'it returned no "structuredContent"' : 'its "structuredContent" does not fit'}. The SDK sent this error in place of the result.`,
    RETURN_STRUCTURED,
  ],
  'handler-result': (field: string | undefined): Advice => [
    field === undefined
      ? 'The handler seems to have returned no valid "content" list, so the SDK sent this error in place of a result.'
      : `The handler returned ${field} but no "content". The SDK filled in an empty list, so the model reads nothing.`,
    RETURN_CONTENT,
  ],
  'no-parameters': (tool: string, cause: 'empty' | 'unread'): Advice => [
    cause === 'empty'
      ? `${tool} lists no parameters, as its schema has no fields. The SDK drops any arguments before the handler sees them.`
      : `${tool} lists no parameters. The v1 SDK does that when it finds no "inputSchema" key, or a schema that is not a plain object, such as a union or a zod 3 .refine().`,
    'If it needs input, set inputSchema: z.object({ … }). If it takes none, z.strictObject({}) says so.',
  ],
  'arguments-unused': (tool: string): Advice => [
    `${tool} lists no parameters, so a model would never send this, and the handler may not get it.`,
    'Register the tool with inputSchema: z.object({ … }), under exactly that key. With no schema, the handler’s first parameter is the context, not the arguments.',
  ],
  'schema-as-annotations': (tool: string): Advice => [
    `${tool} has no parameters: what was meant as its schema holds no zod types, so the SDK took it for annotations.`,
    'Describe each parameter with zod: { cups: z.number() }, not { cups: "number" }.',
  ],
  'no-description': (tool: string): Advice => [
    `${tool} has no description, so the model must guess from its name when to use it.`,
    'Say what it does, when to use it and what it returns.',
  ],
  'claude-tool-name': (name: string): Advice => [
    `MCP allows the name ${name}, but Claude’s API takes only letters, digits, "_" and "-". A host must rename the tool, or its request fails.`,
    'Use "_" in place of other characters.',
  ],
  'claude-schema-root': (keyword: string): Advice => [
    `Claude’s API refuses "${keyword}" at the root of an input schema.`,
    'Use one object with optional fields, move the choice into a property, or make two tools.',
  ],
  'claude-parameter-name': (name: string): Advice => [
    `Claude’s API may refuse the parameter name ${name}.`,
    'Use up to 64 ASCII letters, digits, "_", "-" and ".".',
  ],
  'template-separator': (template: string, variable: string, value: string, separator: string): Advice => [
    `The URI nearly fits ${template}, but {${variable}} would have to be ${value}, and a plain variable cannot hold "${separator}".`,
    `Write {+${variable}} in the template, or send "${separator}" as ${encodeURIComponent(separator)}.`,
  ],
  'template-query': (template: string, query: string): Advice => [
    `The URI nearly fits ${template}, but the TypeScript SDKs match a query only when it has every variable, in the template’s order, and no others.`,
    `Ask with ?${query}, or register a template for each form of the query.`,
  ],
  'template-empty': (template: string, variable: string): Advice => [
    `The URI nearly fits ${template}, but leaves {${variable}} empty.`,
    'Give the variable a value, or register the bare URI as a resource of its own.',
  ],
};
