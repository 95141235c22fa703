import { isObject, type JsonObject } from '@/wire/json';
import type { Note } from './adaptation';

const words = (text: string): string[] => text.split(' ');

export const ONE_SCHEMA = words(
  'items contains additionalProperties propertyNames unevaluatedItems unevaluatedProperties not if then else contentSchema',
);
export const COMBINATORS = words('allOf anyOf oneOf');
export const SCHEMA_LISTS = [...COMBINATORS, 'prefixItems'];
export const SCHEMA_MAPS = words('properties patternProperties dependentSchemas');

/** Of no use once references are inlined, or meant for the transport and not the model. */
export const REMOVED = words(
  '$id id $anchor $dynamicAnchor $dynamicRef $recursiveAnchor $recursiveRef $vocabulary dependencies additionalItems x-mcp-header',
);

const TYPES = words('object array string number integer boolean null');

type Check = (value: unknown) => boolean;

const isString: Check = (value) => typeof value === 'string';
const isSetOf = (value: unknown, check: Check): value is unknown[] =>
  Array.isArray(value) && value.every(check) && new Set(value).size === value.length;
const isType: Check = (value) => TYPES.includes(value as string);

const CHECKS: [string, Check][] = [
  ['title description format pattern $comment contentEncoding contentMediaType', isString],
  ['minimum maximum exclusiveMinimum exclusiveMaximum', (value) => typeof value === 'number'],
  [
    'minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties',
    (value) => Number.isInteger(value) && (value as number) >= 0,
  ],
  ['multipleOf', (value) => typeof value === 'number' && value > 0],
  ['uniqueItems deprecated readOnly writeOnly', (value) => typeof value === 'boolean'],
  ['enum examples', Array.isArray],
  ['required', (value) => isSetOf(value, isString)],
  [
    'dependentRequired',
    (value) => isObject(value) && Object.values(value).every((list) => isSetOf(list, isString)),
  ],
  ['type', (value) => isType(value) || (isSetOf(value, isType) && value.length > 0)],
  [SCHEMA_LISTS.join(' '), (value) => Array.isArray(value) && value.length > 0],
  [SCHEMA_MAPS.join(' '), isObject],
];

const checkOf = new Map(CHECKS.flatMap(([keywords, check]) => words(keywords).map((word) => [word, check])));

/** Whether JSON Schema 2020-12 allows this value for this keyword. It allows unknown keywords. */
export function isValidKeyword(keyword: string, value: unknown): boolean {
  return checkOf.get(keyword)?.(value) ?? true;
}

/** Rewrites what older drafts spell differently. */
export function toCurrentDraft(schema: JsonObject, note: Note): JsonObject {
  const current = { ...schema };
  if (Array.isArray(schema.items)) {
    note('dialect', 'items');
    current.prefixItems = schema.items;
    current.items = schema.additionalItems ?? true;
    delete current.additionalItems;
  }
  for (const [flag, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (schema[flag] !== true) continue;
    note('dialect', flag);
    current[flag] = schema[bound];
    delete current[bound];
  }
  return current;
}
