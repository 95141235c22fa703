import { dig, isObject, tryParse, type JsonObject } from '@/wire/json';

/**
 * JSON that other JSON must fit. An object asks only for the keys that it names, an array for exactly its items,
 * and anything else for equality. The operators are in docs/writing-lessons.md. There is no regular expression,
 * since a pattern may come in a link and runs outside the sandbox.
 */
export type Pattern = unknown;

/** The first place where a value does not fit. `rule` is `$equals` or the operator that refused. */
export interface Mismatch {
  path: (string | number)[];
  rule: Rule;
  expected: unknown;
  actual: unknown;
}

function textOf(value: unknown): string {
  return (typeof value === 'string' ? value : (JSON.stringify(value) ?? '')).toLowerCase();
}

function sizeOf(value: unknown): number {
  if (typeof value === 'string' || Array.isArray(value)) return value.length;
  return typeof value === 'number' ? value : NaN;
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

function mentionsNumber(value: unknown, wanted: number): boolean {
  const numbers =
    textOf(value)
      .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '')
      .match(/(?:(?<!\w)-)?\d+(?:\.\d+)?/g) ?? [];
  // An integer must be exact. A fraction may have been rounded to two places.
  return numbers.some(
    (number) => Math.abs(Number(number) - wanted) <= (Number.isInteger(wanted) ? 1e-9 : 0.005001),
  );
}

const OPERATORS = {
  $contains: (value, parts) => [parts].flat().every((part) => textOf(value).includes(textOf(part))),
  $lacks: (value, parts) => ![parts].flat().some((part) => textOf(value).includes(textOf(part))),
  $number: (value, wanted) => mentionsNumber(value, Number(wanted)),
  $type: (value, type) => typeOf(value) === type,
  $exists: (value, wanted) => (value !== undefined) === wanted,
  $min: (value, least) => sizeOf(value) >= Number(least),
  $max: (value, most) => sizeOf(value) <= Number(most),
  $some: (value, item) => Array.isArray(value) && value.some((candidate) => fits(candidate, item)),
  $every: (value, item) => Array.isArray(value) && value.every((candidate) => fits(candidate, item)),
  $anyOf: (value, options) => [options].flat().some((option) => fits(value, option)),
  $not: (value, pattern) => !fits(value, pattern),
} satisfies Record<string, (value: unknown, operand: unknown) => boolean>;

export type Rule = keyof typeof OPERATORS | '$equals';

export function fits(value: unknown, pattern: Pattern): boolean {
  return mismatchOf(value, pattern) === undefined;
}

export function mismatchOf(
  value: unknown,
  pattern: Pattern,
  path: Mismatch['path'] = [],
): Mismatch | undefined {
  const unequal: Mismatch = { path, rule: '$equals', expected: pattern, actual: value };
  if (Array.isArray(pattern)) {
    if (!Array.isArray(value) || value.length !== pattern.length) return unequal;
    return first(pattern.keys(), (index) => mismatchOf(value[index], pattern[index], [...path, index]));
  }
  if (!isObject(pattern)) return value === pattern ? undefined : unequal;
  if (Object.keys(pattern).length === 0) return isObject(value) ? undefined : unequal;
  return first(Object.keys(pattern), (key) => keyMismatch(value, pattern, key, path));
}

function keyMismatch(
  value: unknown,
  pattern: JsonObject,
  key: string,
  path: Mismatch['path'],
): Mismatch | undefined {
  const operand = pattern[key];
  if (key === '$json')
    return mismatchOf(typeof value === 'string' ? tryParse(value) : undefined, operand, path);
  if (key === '$allOf') return first([operand].flat(), (part) => mismatchOf(value, part, path));
  if (!Object.hasOwn(OPERATORS, key)) return mismatchOf(dig(value, key), operand, [...path, key]);
  const rule = key as keyof typeof OPERATORS;
  if (OPERATORS[rule](value, operand)) return undefined;
  return itemMismatch(value, rule, operand, path) ?? { path, rule, expected: operand, actual: value };
}

/** In a list, points at the item that was evidently meant: the one that fits the pattern's first key. */
function itemMismatch(
  value: unknown,
  rule: Rule,
  item: unknown,
  path: Mismatch['path'],
): Mismatch | undefined {
  if (!Array.isArray(value)) return undefined;
  if (rule === '$every')
    return first(value.keys(), (index) => mismatchOf(value[index], item, [...path, index]));
  if (rule !== '$some' || !isObject(item)) return undefined;
  const identity = Object.fromEntries(Object.entries(item).slice(0, 1));
  const index = value.findIndex((candidate) => fits(candidate, identity));
  if (index >= 0) return mismatchOf(value[index], item, [...path, index]);
  // The names in a list say more than the start of its first item.
  const [key = ''] = Object.keys(identity);
  const actual = value.map((other) => (isObject(other) && key in other ? { [key]: other[key] } : other));
  return { path, rule, expected: identity, actual };
}

function first<Item, Found>(
  items: Iterable<Item>,
  find: (item: Item) => Found | undefined,
): Found | undefined {
  for (const item of items) {
    const found = find(item);
    if (found !== undefined) return found;
  }
  return undefined;
}
