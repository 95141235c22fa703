import { dig, isObject, type JsonObject } from '@/wire/json';

export interface Option {
  value: unknown;
  label?: string;
}

export interface Property {
  name: string;
  required: boolean;
  schema: unknown;
}

/** Children stay schemas until they are drawn, so a recursive schema costs only what is on screen. */
type Kind =
  | { kind: 'text' | 'number' | 'json' }
  | { kind: 'choice'; options: Option[] }
  | { kind: 'object'; properties: Property[]; others: unknown }
  | { kind: 'array'; prefix: unknown[]; items: unknown }
  | { kind: 'union'; variants: Shape[] };

/** What to draw for a schema. `rules` is that schema with `$ref`, `allOf` and a null branch folded in. */
export type Shape = Kind & { rules: JsonObject; nullable: boolean };

/** A schema that refers to itself without describing anything stops being followed after this many steps. */
const MOST_STEPS = 400;

interface Walk {
  root: unknown;
  steps: number;
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function follow(ref: string, root: unknown): unknown {
  if (!/^#(\/|$)/.test(ref)) return undefined;
  const keys = ref.split('/').slice(1);
  try {
    return dig(
      root,
      ...keys.map((key) => decodeURIComponent(key).replaceAll('~1', '/').replaceAll('~0', '~')),
    );
  } catch {
    return undefined;
  }
}

function merge(base: JsonObject, over: JsonObject): JsonObject {
  const merged = { ...base, ...over };
  if (base.required && over.required) merged.required = [...listOf(base.required), ...listOf(over.required)];
  const [ours, theirs] = [base.properties, over.properties];
  if (isObject(ours) && isObject(theirs)) {
    const shared = Object.keys(ours).filter((name) => Object.hasOwn(theirs, name));
    const both = shared.map((name) => [name, { allOf: [ours[name], theirs[name]] }]);
    merged.properties = { ...ours, ...theirs, ...Object.fromEntries(both) };
  }
  return merged;
}

function flatten(schema: unknown, walk: Walk): JsonObject {
  if (!isObject(schema)) return {};
  const { $ref, allOf, ...own } = schema;
  const parts = [...(typeof $ref === 'string' ? [follow($ref, walk.root)] : []), ...listOf(allOf)];
  if (parts.length === 0) return own;
  if (++walk.steps > MOST_STEPS) return {};
  return [...parts.map((part) => flatten(part, walk)), own].reduce(merge);
}

function isNull(shape: Shape): boolean {
  return shape.kind === 'choice' && shape.options.every(({ value }) => value === null);
}

function unionOf(variants: Shape[], rules: JsonObject): Shape {
  const nullable = variants.some((variant) => variant.nullable);
  if (variants.every((variant) => variant.kind === 'choice')) {
    const options = variants.flatMap(({ options, rules: { title } }) =>
      options.length === 1 && typeof title === 'string'
        ? [{ ...options[0], label: title } as Option]
        : options,
    );
    return { kind: 'choice', options, rules, nullable };
  }
  const real = variants.filter((variant) => !isNull(variant));
  const [only] = real;
  if (only && real.length === 1) return { ...only, rules: merge(only.rules, rules), nullable };
  return { kind: 'union', variants: real, rules, nullable };
}

function optionsOf(rules: JsonObject): Option[] | undefined {
  if ('const' in rules) return [{ value: rules.const }];
  if (Array.isArray(rules.enum)) {
    const labels = listOf(rules.enumNames);
    return rules.enum.map((value, at) => ({
      value,
      label: typeof labels[at] === 'string' ? labels[at] : undefined,
    }));
  }
  if (rules.type === 'boolean') return [{ value: true }, { value: false }];
  return rules.type === 'null' ? [{ value: null }] : undefined;
}

function objectKind(rules: JsonObject): Kind {
  const described = isObject(rules.properties) ? rules.properties : undefined;
  const required = new Set(listOf(rules.required).filter((name) => typeof name === 'string'));
  const properties = [...new Set([...Object.keys(described ?? {}), ...required])]
    .map((name) => ({ name, required: required.has(name), schema: dig(described, name) }))
    .filter(({ schema }) => schema !== false);
  // Other keys are legal unless forbidden, but are offered only where the schema expects them.
  return { kind: 'object', properties, others: rules.additionalProperties ?? !described };
}

function kindOf(rules: JsonObject): Kind {
  switch (rules.type ?? (rules.properties ? 'object' : rules.items && 'array')) {
    case 'string':
      return { kind: 'text' };
    case 'number':
    case 'integer':
      return { kind: 'number' };
    case 'object':
      return objectKind(rules);
    case 'array':
      return Array.isArray(rules.items)
        ? { kind: 'array', prefix: rules.items, items: rules.additionalItems }
        : { kind: 'array', prefix: listOf(rules.prefixItems), items: rules.items };
    default:
      return { kind: 'json' };
  }
}

function shapeFrom(rules: JsonObject, walk: Walk): Shape {
  const options = optionsOf(rules);
  if (options)
    return { kind: 'choice', options, rules, nullable: options.some(({ value }) => value === null) };

  const { anyOf, oneOf, ...shared } = rules;
  const types = listOf(rules.type).map((type) => ({ type }));
  const branches = [listOf(anyOf), listOf(oneOf), types].find((list) => list.length > 0);
  if (!branches) return { ...kindOf(rules), rules, nullable: rules.nullable === true };
  if (++walk.steps > MOST_STEPS) return { kind: 'json', rules: {}, nullable: false };
  const { title: _title, description: _description, default: _default, ...inherited } = shared;
  return unionOf(
    branches.map((branch) => shapeFrom(merge(inherited, flatten(branch, walk)), walk)),
    shared,
  );
}

/** Never throws: whatever cannot be understood becomes a field for raw JSON. */
export function shapeOf(schema: unknown, root: unknown): Shape {
  const walk = { root, steps: 0 };
  return shapeFrom(flatten(schema, walk), walk);
}
