import { dig, isObject, type JsonObject } from '@/wire/json';
import type { ModelTool } from '../messages';
import type { Note } from './adaptation';
import {
  COMBINATORS,
  isValidKeyword,
  ONE_SCHEMA,
  REMOVED,
  SCHEMA_LISTS,
  SCHEMA_MAPS,
  toCurrentDraft,
} from './keywords';
import { claimName } from './names';

const LEGAL_PROPERTY = /^[\w.-]{1,64}$/;
const MAX_DEPTH = 40;
/** References that each use the next one twice would otherwise double the schema at every step. */
const MAX_INLINED_NODES = 2000;

interface AdaptedSchema {
  schema: ModelTool['input_schema'];
  realNames: Map<string, string>;
  /** What the schema can no longer say, for the tool's description. */
  remark?: string;
}

/** Turns any input schema into valid JSON Schema 2020-12 with a plain object at its root and no references. */
export function adaptSchema(root: JsonObject, note: Note): AdaptedSchema {
  const aliases = new Map<string, string>();
  let taken: Set<string> | undefined;
  let inlinedNodes = 0;

  function alias(name: string): string {
    if (LEGAL_PROPERTY.test(name)) return name;
    if (!aliases.has(name)) {
      taken ??= new Set(JSON.stringify(root).match(/[\w-]+(?=":)/g));
      aliases.set(name, claimName(/[a-z]/i.test(name) ? name : 'property', taken));
      note('propertyRenamed', `${name} → ${aliases.get(name)}`);
    }
    return aliases.get(name)!;
  }

  function property(name: string, schema: unknown): [string, unknown] {
    if (alias(name) === name) return [name, schema];
    return [alias(name), isObject(schema) ? { title: name, ...schema } : schema];
  }

  function walk(node: unknown, open: unknown[], depth: number): unknown {
    if (typeof node === 'boolean') return node;
    if (!isObject(node) || depth > MAX_DEPTH) {
      note('keywordRemoved', JSON.stringify(node).slice(0, 40));
      return {};
    }
    if (open.length > 1) inlinedNodes++;
    const { $ref, $schema, $defs: _defs, definitions: _definitions, ...own } = toCurrentDraft(node, note);
    const inner = (child: unknown): unknown => walk(child, open, depth + 1);
    const entries = Object.entries(own).flatMap(([keyword, value]): [string, unknown][] => {
      if (REMOVED.includes(keyword) || !isValidKeyword(keyword, value)) {
        note('keywordRemoved', keyword);
        return [];
      }
      if (keyword === 'required') return [[keyword, (value as string[]).map(alias)]];
      if (ONE_SCHEMA.includes(keyword)) return [[keyword, inner(value)]];
      if (SCHEMA_LISTS.includes(keyword)) return [[keyword, (value as unknown[]).map(inner)]];
      if (!SCHEMA_MAPS.includes(keyword)) return [[keyword, value]];
      const children = Object.entries(value as JsonObject).map(([name, child]) =>
        keyword === 'patternProperties' ? [name, inner(child)] : property(name, inner(child)),
      );
      return [[keyword, Object.fromEntries(children)]];
    });
    if (typeof $schema === 'string' && !$schema.includes('2020-12')) note('dialect', '$schema');
    const adapted = Object.fromEntries(entries);
    return typeof $ref === 'string' ? inline($ref, adapted, open, depth) : adapted;
  }

  function inline(ref: string, siblings: JsonObject, open: unknown[], depth: number): unknown {
    const target = resolve(root, ref);
    if (target === undefined || open.includes(target) || inlinedNodes > MAX_INLINED_NODES) {
      note('refCut', ref);
      return { description: `A value of the kind ${ref}`, ...siblings };
    }
    note('refInlined');
    const body = walk(target, [...open, target], depth + 1);
    if (!isObject(body)) return siblings;
    const overlaps = ['properties', 'required'].some((keyword) => keyword in body && keyword in siblings);
    return overlaps ? { allOf: [body, siblings] } : { ...body, ...siblings };
  }

  const adapted = walk(root, [root], 0) as JsonObject;
  const realNames = new Map(Array.from(aliases, ([name, short]) => [short, name]));
  const combined = COMBINATORS.filter((keyword) => keyword in adapted);
  if (combined.length === 0) return { schema: { ...adapted, type: 'object' }, realNames };

  note('rootMerged', combined.join(', '));
  const rules = JSON.stringify(Object.fromEntries(combined.map((keyword) => [keyword, adapted[keyword]])));
  const remark = `The arguments must also satisfy this JSON Schema: ${rules}`;
  return { schema: { ...mergeBranches(adapted), type: 'object' }, realNames, remark };
}

/** Follows a JSON pointer inside the schema. Nothing is ever fetched. */
function resolve(root: JsonObject, ref: string): unknown {
  if (!/^#(\/|$)/.test(ref)) return undefined;
  try {
    const path = decodeURIComponent(ref).split('/').slice(1);
    return dig(root, ...path.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~')));
  } catch {
    return undefined;
  }
}

/** One object with the properties of every branch, requiring only what all alternatives require. */
function mergeBranches(schema: JsonObject): JsonObject {
  const { allOf, anyOf, oneOf, ...rest } = schema;
  const [all, any, one] = [allOf, anyOf, oneOf].map((list) =>
    ((list ?? []) as unknown[]).filter(isObject).map(mergeBranches),
  ) as [JsonObject[], JsonObject[], JsonObject[]];

  const variants = new Map<string, Map<string, unknown>>();
  for (const branch of [rest, ...all, ...any, ...one]) {
    for (const [name, child] of Object.entries(branch.properties ?? {})) {
      variants.set(name, (variants.get(name) ?? new Map()).set(JSON.stringify(child), child));
    }
  }
  const properties = Array.from(variants, ([name, kinds]) => {
    const list = [...kinds.values()];
    return [name, list.length === 1 ? list[0] : { anyOf: list }];
  });

  const requiredBy = (branch?: JsonObject): string[] => (branch?.required ?? []) as string[];
  const common = (branches: JsonObject[]): string[] =>
    requiredBy(branches[0]).filter((name) => branches.every((branch) => requiredBy(branch).includes(name)));
  const required = new Set([...[rest, ...all].flatMap(requiredBy), ...common(any), ...common(one)]);
  return { ...rest, properties: Object.fromEntries(properties), required: [...required] };
}
