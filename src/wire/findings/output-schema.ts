import { dereference, validate, type Schema, type SchemaDraft } from '@cfworker/json-schema';
import { isObject, type JsonObject } from '../json';

export interface Mismatch {
  path: (string | number)[];
  /** The keyword that fails, and the validator's own words for it. */
  keyword: string;
  detail: string;
}

const DRAFTS: [marker: string, draft: SchemaDraft][] = [
  ['draft-04', '4'],
  ['draft-06', '7'],
  ['draft-07', '7'],
  ['2019-09', '2019-09'],
];
const HOLDS_DATA = new Set(['const', 'enum', 'default', 'examples']);
const HOLDS_NAMES = new Set(['properties', '$defs', 'definitions', 'dependentSchemas', 'patternProperties']);
/** Under these, leaving a check out could turn a match into a mismatch. */
const NEGATING = new Set(['oneOf', 'not', 'if', 'maxContains']);
const SPARE_REFERENCES = 2000;

interface Prepared {
  schema: Schema;
  lookup: Record<string, Schema | boolean>;
}

/** A tool's promise. It comes from the server, so checking it must stay cheap whatever it says. */
export class OutputSchema {
  readonly #source: JsonObject;
  #prepared?: Prepared | null;

  constructor(source: JsonObject) {
    this.#source = source;
  }

  /** `size` is the length of the value's text. Throws where the schema cannot be applied in time proportional to it. */
  mismatch(value: unknown, size: number): Mismatch | undefined {
    if (this.#prepared === undefined) this.#prepared = prepare(this.#source);
    if (!this.#prepared) return undefined;
    let references = size + SPARE_REFERENCES;
    const lookup = new Proxy(this.#prepared.lookup, {
      get(target, key) {
        if (--references < 0) throw new RangeError('The schema refers to itself too often');
        return Reflect.get(target, key) as unknown;
      },
    });
    const dialect = String(this.#source.$schema);
    const draft = DRAFTS.find(([marker]) => dialect.includes(marker))?.[1] ?? '2020-12';
    const { errors } = validate(value, this.#prepared.schema, draft, lookup);
    // Errors run from the outside in. Below a union, each branch's complaint is only half the story.
    const error = errors.find(
      ({ keyword }, position) =>
        /^(any|one)Of$/.test(keyword) ||
        !errors[position + 1]?.keywordLocation.startsWith(`${errors[position]?.keywordLocation}/`),
    );
    return (
      error && { path: pathOf(error.instanceLocation, value), keyword: error.keyword, detail: error.error }
    );
  }
}

function prepare(source: JsonObject): Prepared | null {
  const seen = { weakened: false, negating: false };
  const copy = (node: unknown, isNames = false): unknown => {
    if (Array.isArray(node)) return node.map((item) => copy(item));
    if (!isObject(node)) return node;
    const entries = Object.entries(node).flatMap(([key, value]): [string, unknown][] => {
      if (isNames) return [[key, copy(value)]];
      if (HOLDS_DATA.has(key)) return [[key, value]];
      if (NEGATING.has(key)) seen.negating = true;
      if (key === 'patternProperties' && !Object.keys(value ?? {}).every(isLinear))
        seen.weakened = seen.negating = true;
      const isCostly = key === 'uniqueItems' || (key === 'pattern' && !isLinear(String(value)));
      if (isCostly) seen.weakened = true;
      // In JSON Schema, `format` describes and does not demand.
      return isCostly || key === 'format' ? [] : [[key, copy(value, HOLDS_NAMES.has(key))]];
    });
    return Object.fromEntries(entries);
  };
  const schema = copy(source) as Schema;
  return seen.weakened && seen.negating ? null : { schema, lookup: dereference(schema) };
}

/** Anchored, with no groups and at most one repeat of open length: such a pattern cannot backtrack far. */
function isLinear(pattern: string): boolean {
  return pattern.startsWith('^') && !/[(|]/.test(pattern) && pattern.split(/[*+?,]/).length <= 2;
}

function pathOf(pointer: string, value: unknown): (string | number)[] {
  let current = value;
  return pointer
    .split('/')
    .slice(1)
    .map((part) => {
      const name = decodeURI(part).replaceAll('~1', '/').replaceAll('~0', '~');
      const key = Array.isArray(current) ? Number(name) : name;
      current = (current as JsonObject | undefined)?.[key];
      return key;
    });
}
