import { badHeaderMark } from '../header-marks';
import { isObject, type JsonObject } from '../json';
import type { Connection } from './connection';
import type { Path } from './finding';
import { isFinal, quote, type Message, type Report } from './message';
import { OutputSchema } from './output-schema';

const MCP_NAME = /^[\w.-]{1,128}$/;
const CLAUDE_NAME = /^[\w-]{1,128}$/;
const CLAUDE_PARAMETER = /^[\w.-]{1,64}$/;
const COMPOSITION = ['anyOf', 'oneOf', 'allOf'];
/** Any of these says what the tool takes, or that it takes nothing on purpose. */
const DESCRIBES_INPUT = [...COMPOSITION, '$ref', 'additionalProperties', 'patternProperties'];
const JSON_TYPES = new Set<unknown>(['string', 'number', 'integer', 'boolean', 'array', 'object']);

interface Listing {
  outputs: Map<string, OutputSchema>;
  withoutParameters: Set<unknown>;
  /** The cursor of the page on which each name was seen, since the first page. */
  pages: Map<string, string | undefined>;
  orders: Map<string | undefined, string[]>;
}

export function toolListing(): Listing {
  return { outputs: new Map(), withoutParameters: new Set(), pages: new Map(), orders: new Map() };
}

export function checkToolList(message: Message, connection: Connection): void {
  const { role, method, era, params, result, request, report } = message;
  if (
    role === 'request' &&
    method === 'tools/call' &&
    connection.state(toolListing).withoutParameters.has(params.name)
  ) {
    const [argument] = isObject(params.arguments) ? Object.keys(params.arguments) : [];
    if (argument !== undefined)
      report('arguments-unused', ['params', 'arguments', argument], quote(params.name));
  }
  if (method === 'notifications/tools/list_changed')
    Object.assign(connection.state(toolListing), toolListing());
  if (method !== 'tools/list' || !isFinal(message) || !Array.isArray(result.tools)) return;
  const { outputs, withoutParameters, pages, orders } = connection.state(toolListing);
  const cursor = request?.target;
  if (cursor === undefined) pages.clear();
  const names = new Set<string>();

  for (const [position, tool] of result.tools.entries()) {
    if (!isObject(tool) || typeof tool.name !== 'string') continue;
    const { name } = tool;
    const at = ['result', 'tools', position];
    if (!MCP_NAME.test(name) && !connection.isOlderThan('2025-11-25'))
      report('tool-name', [...at, 'name'], quote(name));
    else if (!CLAUDE_NAME.test(name)) report('claude-tool-name', [...at, 'name'], quote(name));
    if (names.has(name) || (pages.has(name) && pages.get(name) !== cursor))
      report('tool-duplicate', [...at, 'name'], quote(name));
    names.add(name);
    pages.set(name, cursor);
    if (isObject(tool.outputSchema)) outputs.set(name, new OutputSchema(tool.outputSchema));
    else outputs.delete(name);
    if (hasNoParameters(tool.inputSchema)) withoutParameters.add(name);
    else withoutParameters.delete(name);
    checkDefinition(tool, at, report);
    const badMark = era === 'modern' && badHeaderMark(tool.inputSchema);
    if (badMark) report('header-mark', [...at, 'inputSchema', ...badMark], quote(name));
  }

  const before = orders.get(cursor);
  const order = [...names];
  const isSameSet = before?.length === order.length && before.every((name) => names.has(name));
  if (era === 'modern' && isSameSet && before.some((name, position) => name !== order[position]))
    report('tool-order', ['result', 'tools']);
  orders.set(cursor, order);
}

function checkDefinition(
  { name, description, inputSchema, annotations, execution }: JsonObject,
  at: Path,
  report: Report,
): void {
  const tool = quote(name);
  if (description === undefined || (typeof description === 'string' && description.trim() === '')) {
    report('no-description', [...at, 'description'], tool);
  }
  if (!isObject(inputSchema) || inputSchema.type !== 'object') {
    return report(
      'input-schema-root',
      isObject(inputSchema) ? [...at, 'inputSchema', 'type'] : [...at, 'inputSchema'],
      tool,
    );
  }
  const composition = COMPOSITION.find((keyword) => keyword in inputSchema);
  if (composition) report('claude-schema-root', [...at, 'inputSchema', composition], composition);
  if (!isObject(inputSchema.properties)) return;
  for (const parameter in inputSchema.properties) {
    if (!CLAUDE_PARAMETER.test(parameter))
      report('claude-parameter-name', [...at, 'inputSchema', 'properties', parameter], quote(parameter));
  }
  if (!hasNoParameters(inputSchema)) return;
  const path = [...at, 'inputSchema', 'properties'];
  if (isObject(annotations) && Object.values(annotations).some((value) => JSON_TYPES.has(value))) {
    report('schema-as-annotations', [...at, 'annotations'], tool);
  }
  // Both SDKs add `$schema` when they convert a schema. Only v1 lists one that it cannot read as empty,
  // and only v1 gives every tool an `execution`.
  else if ('$schema' in inputSchema) report('no-parameters', path, tool, 'empty');
  else if (execution !== undefined) report('no-parameters', path, tool, 'unread');
}

function hasNoParameters(schema: unknown): boolean {
  if (!isObject(schema) || !isObject(schema.properties)) return false;
  return Object.keys(schema.properties).length === 0 && !DESCRIBES_INPUT.some((keyword) => keyword in schema);
}
