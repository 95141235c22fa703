import { isObject } from './json';

export const HEADER_MARK = 'x-mcp-header';
export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

const MIRRORED_TYPES = new Set<unknown>(['string', 'integer', 'boolean']);
const HOLDS_DATA = new Set(['const', 'default', 'enum', 'examples']);
const NAMES_SCHEMAS = new Set([
  'properties',
  'patternProperties',
  'dependentSchemas',
  '$defs',
  'definitions',
]);
const DEEPEST = 100;

type Path = string[];

function* marks(schema: unknown, path: Path): Generator<[Path, Record<string, unknown>]> {
  if (typeof schema !== 'object' || schema === null || path.length > DEEPEST) return;
  if (isObject(schema) && HEADER_MARK in schema) yield [path, schema];
  for (const [key, value] of Object.entries(schema)) {
    if (NAMES_SCHEMAS.has(key) && isObject(value))
      for (const name in value) yield* marks(value[name], [...path, key, name]);
    else if (typeof value === 'object' && !HOLDS_DATA.has(key)) yield* marks(value, [...path, key]);
  }
}

/** Where an input schema first has an `x-mcp-header` that the specification forbids. */
export function badHeaderMark(inputSchema: unknown): Path | undefined {
  const taken = new Set<string>();
  for (const [path, { [HEADER_MARK]: name, type }] of marks(inputSchema, [])) {
    const isProperty = path.length > 0 && path.every((key, index) => index % 2 === 1 || key === 'properties');
    const types = [type].flat().filter((one) => one !== 'null');
    const isMirrored = types.length > 0 && types.every((one) => MIRRORED_TYPES.has(one));
    const isFree = typeof name === 'string' && HEADER_NAME.test(name) && !taken.has(name.toLowerCase());
    if (!isProperty || !isMirrored || !isFree) return [...path, HEADER_MARK];
    taken.add(name.toLowerCase());
  }
  return undefined;
}
