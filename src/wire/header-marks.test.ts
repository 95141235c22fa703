import { expect, test } from 'vitest';
import { badHeaderMark } from './header-marks';

const marked = (name, type: unknown = 'string') => ({ type, 'x-mcp-header': name });
const taking = (properties) => ({ type: 'object', properties });

test.each([
  [taking({ a: marked('A'), b: taking({ c: marked('C', ['integer', 'null']) }) })],
  [taking({ 'x-mcp-header': { type: 'object', default: marked('') } })],
])('%j has no bad mark', (schema) => expect(badHeaderMark(schema)).toBeUndefined());

test.each([
  [taking({ a: marked('') }), 'properties/a'],
  [taking({ a: marked('My Region') }), 'properties/a'],
  [taking({ a: marked(7) }), 'properties/a'],
  [taking({ a: marked('A', 'null') }), 'properties/a'],
  [taking({ a: marked('A', 'number') }), 'properties/a'],
  [taking({ a: marked('Region'), b: marked('REGION') }), 'properties/b'],
  [taking({ a: { type: 'array', items: marked('A') } }), 'properties/a/items'],
  [{ anyOf: [taking({ a: marked('A') })] }, 'anyOf/0/properties/a'],
  [{ $defs: { a: marked('A') } }, '$defs/a'],
])('%j has one at %s', (schema, path) =>
  expect(badHeaderMark(schema)?.join('/')).toBe(`${path}/x-mcp-header`),
);
