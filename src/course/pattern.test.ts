import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fits, mismatchOf } from './pattern';

test.each([
  [{ a: 1, b: 2 }, { a: 1 }, true],
  [{ a: '1' }, { a: 1 }, false],
  [[1, 2], [1], false],
  [undefined, {}, false],
  ['Hello World', { $contains: ['hello', 'WORLD'] }, true],
  [{ deep: ['secret'] }, { $lacks: 'secret' }, false],
  ['costs 1,307 dollars', { $number: 1307 }, true],
  ['1120', { $number: 112 }, false],
  ['-4 degrees', { $number: 4 }, false],
  ['about 78.54', { $number: 78.5398 }, true],
  ['{"a":[1]}', { $json: { a: { $min: 1, $type: 'array' } } }, true],
  [{}, { a: { $exists: false } }, true],
  [{}, { a: { $min: 0 } }, false],
  [{}, { constructor: { $exists: true } }, false],
  [[1, 2], { $allOf: [{ $some: 1 }, { $some: 3 }] }, false],
  [5, { $anyOf: [4, { $not: { $max: 4 } }] }, true],
  [{ $ref: '#/a' }, { $ref: '#/a' }, true],
])('%j against %j is %s', (value, pattern, expected) => {
  expect(fits(value, pattern)).toBe(expected);
});

test('a mismatch in a list points into the item that was meant', () => {
  const tools = [{ name: 'a' }, { name: 'b', title: 'x' }];
  expect(mismatchOf({ tools }, { tools: { $some: { name: 'b', title: 'y' } } })).toEqual({
    path: ['tools', 1, 'title'],
    rule: '$equals',
    expected: 'y',
    actual: 'x',
  });
});

test('any JSON without operators fits itself', () => {
  const plain = fc.jsonValue().filter((value) => !JSON.stringify(value).includes('"$'));
  fc.assert(
    fc.property(plain, (value) => {
      expect(fits(value, structuredClone(value))).toBe(true);
    }),
    { seed: 7 },
  );
});

test('a list that lacks an item is shown by its names', () => {
  const tools = [{ name: 'pour', description: 'A long text' }];
  expect(mismatchOf(tools, { $some: { name: 'brew', description: 'Any' } })).toMatchObject({
    expected: { name: 'brew' },
  });
  expect(mismatchOf(tools, { $some: { name: 'brew' } }).actual).toEqual([{ name: 'pour' }]);
});
