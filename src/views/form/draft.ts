import type { Draft } from '@/state/form-state';
import { isObject } from '@/wire/json';
import { shapeOf, type Shape } from './shape';
import { fits } from './validate';

export function sameJson(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));
}

export function itemShape(shape: Shape & { kind: 'array' }, index: number, root: unknown): Shape {
  return shapeOf(shape.prefix[index] ?? shape.items, root);
}

function holds(shape: Shape, root: unknown, value: unknown): boolean {
  if (shape.kind === 'union') return shape.variants.some((variant) => holds(variant, root, value));
  return fits(shape.rules, root, value);
}

function spread(value: unknown, shape: Shape, root: unknown): Draft {
  if (shape.kind === 'choice' && shape.options.some((option) => sameJson(option.value, value)))
    return { value };
  if (shape.kind !== 'json' && (value === null || (value === '' && shape.kind === 'text'))) return { value };
  if (shape.kind === 'text' && typeof value === 'string') return { text: value };
  if (shape.kind === 'number' && typeof value === 'number') return { text: String(value) };
  if (shape.kind === 'array' && Array.isArray(value))
    return { items: value.map((item) => ({ value: item })) };
  if (shape.kind === 'object' && isObject(value)) {
    const known = new Set(shape.properties.map(({ name }) => name));
    const entries = Object.entries(value).map(([name, member]): [string, Draft] => [name, { value: member }]);
    return {
      fields: Object.fromEntries(entries.filter(([name]) => known.has(name))),
      others: entries.filter(([name]) => !known.has(name)),
    };
  }
  if (shape.kind === 'union') {
    const variant = shape.variants.findIndex((candidate) => holds(candidate, root, value));
    return { variant: Math.max(variant, 0), of: { value } };
  }
  return { json: JSON.stringify(value, null, 2) };
}

/** What a required value amounts to before the user touches it. */
function untouched(shape: Shape): Draft {
  if (shape.rules.default !== undefined) return { value: shape.rules.default };
  if (shape.kind === 'object') return { fields: {}, others: [] };
  if (shape.kind === 'array') return { items: shape.prefix.map(() => undefined) };
  if (shape.kind === 'union') return { variant: 0, of: undefined };
  const [only, second] = shape.kind === 'choice' ? shape.options : [];
  return only && !second ? { value: only.value } : undefined;
}

function suits(draft: NonNullable<Draft>, shape: Shape): boolean {
  if ('text' in draft) return shape.kind === 'text' || shape.kind === 'number';
  if ('fields' in draft) return shape.kind === 'object';
  if ('items' in draft) return shape.kind === 'array';
  return !('variant' in draft) || (shape.kind === 'union' && draft.variant < shape.variants.length);
}

/** Required objects nest only this deep by themselves, since a schema may require itself. */
const DEEPEST_UNTOUCHED = 5;

/**
 * The draft in the form that this shape's control edits. The form and its reader both go through here,
 * so what is sent is what is on screen, also after an edit to the server has changed the schema.
 */
export function settle(draft: Draft, shape: Shape, root: unknown, required: boolean, depth: number): Draft {
  if (draft && 'text' in draft && !suits(draft, shape)) return spread(draft.text, shape, root);
  const entered = draft && suits(draft, shape) ? draft : undefined;
  const start = entered ?? (required && depth <= DEEPEST_UNTOUCHED ? untouched(shape) : undefined);
  return start && 'value' in start ? spread(start.value, shape, root) : start;
}
