import type { Phrase } from '@/i18n/catalogue';
import { formOf, type Draft, type FormState } from '@/state/form-state';
import { dig, isObject, type JsonObject } from '@/wire/json';
import { itemShape, settle } from './draft';
import { isInexact, readJson } from './read-json';
import { shapeOf, type Shape } from './shape';
import { violations } from './validate';

export type { FormState };

export type Path = readonly (string | number)[];

export interface Fault {
  path: Path;
  message: Phrase;
}

export interface Reading {
  /** Absent when something typed has no value at all, such as broken JSON. */
  value?: JsonObject;
  /** With a value, these are how it breaks the schema: it can still be sent on purpose. */
  faults: Fault[];
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** The keywords that can be blamed on one field. */
const RULES = [
  'type',
  'enum',
  'const',
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'format',
  'pattern',
  'minItems',
  'maxItems',
  'uniqueItems',
] as const;

class Reader {
  readonly faults: Fault[] = [];
  readonly unreadable: Fault[] = [];
  readonly #root: unknown;

  constructor(root: unknown) {
    this.#root = root;
  }

  read(entered: Draft, shape: Shape, required: boolean, path: Path): unknown {
    const draft = settle(entered, shape, this.#root, required, path.length);
    if (draft && 'variant' in draft && shape.kind === 'union') {
      return this.read(draft.of, shape.variants[draft.variant] as Shape, true, path);
    }
    const value = draft && this.#valueOf(draft, shape, path);
    if (value !== undefined) this.#check(value, shape, path);
    else if (required) this.faults.push({ path, message: (text) => text.form.missing });
    return value;
  }

  #valueOf(draft: NonNullable<Draft>, shape: Shape, path: Path): unknown {
    if ('value' in draft) return draft.value;
    if ('json' in draft) return this.#json(draft.json, path);
    if ('text' in draft && draft.text === '') return undefined;
    if ('text' in draft) return shape.kind === 'number' ? this.#number(draft.text, path) : draft.text;
    if ('items' in draft && shape.kind === 'array') {
      return draft.items
        .map((item, index) => this.read(item, itemShape(shape, index, this.#root), true, [...path, index]))
        .filter((item) => item !== undefined);
    }
    if (!('fields' in draft) || shape.kind !== 'object') return undefined;
    const member = (name: string, entered: Draft, schema: unknown, required: boolean): [string, unknown] => [
      name,
      this.read(entered, shapeOf(schema, this.#root), required, [...path, name]),
    ];
    const members = [
      ...shape.properties.map(({ name, schema, required }) =>
        member(name, dig(draft.fields, name) as Draft, schema, required),
      ),
      ...draft.others.map(([name, entered]) => member(name, entered, shape.others, true)),
    ].filter(([, value]) => value !== undefined);
    const object = Object.fromEntries(members);
    if (Object.keys(object).length < members.length) {
      this.unreadable.push({ path, message: (text) => text.form.repeatedKey });
    }
    return object;
  }

  #json(json: string, path: Path): unknown {
    if (json.trim() === '') return undefined;
    const read = readJson(json);
    if (!read.fault) return read.value;
    this.unreadable.push({ path, message: read.fault.message });
    return undefined;
  }

  /** What is not a number stays text, which the schema then objects to. */
  #number(typed: string, path: Path): unknown {
    // A Chinese input method types full-width digits, and documents use a true minus sign.
    const digits = typed.normalize('NFKC').replace('−', '-').replace('。', '.').trim();
    if (!DECIMAL.test(digits)) return digits === '' ? undefined : typed;
    if (isInexact(digits)) this.unreadable.push({ path, message: (text) => text.form.jsonCauses.inexact });
    return Number(digits);
  }

  #check(value: unknown, { rules, nullable }: Shape, path: Path): void {
    if (value === null && nullable) return;
    const broken = RULES.find((rule) => rule in rules && violations({ [rule]: rules[rule] }, value)?.length);
    if (!broken) return;
    const limit = [rules[broken]].flat().map(String).join(', ');
    this.faults.push({ path, message: (text) => text.form.rules[broken](limit) });
  }
}

function read(schema: unknown, draft: Draft): { value: unknown; reader: Reader } {
  const reader = new Reader(schema);
  return { value: reader.read(draft, shapeOf(schema, schema), true, []), reader };
}

/** As much of one field's value as can be read. */
export function valueOf(draft: Draft, shape: Shape, root: unknown): unknown {
  return new Reader(root).read(draft, shape, false, []);
}

/** The validator gives the verdict. The reader's faults only put it in the user's language, beside a field. */
function judge(schema: unknown, value: unknown, explain: () => Fault[]): Fault[] {
  const found = violations(schema, value);
  if (found?.length === 0) return [];
  const faults = explain();
  const cause = found?.findLast(({ keyword }) => keyword !== 'false') ?? found?.[0];
  if (faults.length > 0 || !cause) return faults;
  const path = decodeURI(cause.instanceLocation).split('/').slice(1);
  return [{ path: [], message: (text) => text.form.otherRule(path.join('.'), cause.error) }];
}

/** How any value breaks a schema. */
export function faultsOf(schema: unknown, value: unknown): Fault[] {
  return judge(schema, value, () => read(schema, { value }).reader.faults);
}

const NOT_AN_OBJECT: Reading = { faults: [{ path: [], message: (text) => text.form.notAnObject }] };

export function readForm(schema: unknown, state: FormState): Reading {
  if (state.asJson && state.json !== undefined) {
    const json = readJson(state.json.trim() === '' ? '{}' : state.json);
    if (json.fault) return { faults: [{ path: [], message: json.fault.message }] };
    return isObject(json.value) ? { value: json.value, faults: faultsOf(schema, json.value) } : NOT_AN_OBJECT;
  }
  const { value = {}, reader } = read(schema, state.draft);
  if (reader.unreadable.length > 0) return { faults: reader.unreadable };
  return isObject(value) ? { value, faults: judge(schema, value, () => reader.faults) } : NOT_AN_OBJECT;
}

/** Carries what was entered into the other mode. Text that cannot be carried is kept for the way back. */
export function switchMode(schema: unknown, state: FormState): FormState {
  if (!state.asJson) {
    const json = state.json ?? JSON.stringify(read(schema, state.draft).value ?? {}, null, 2);
    return { ...state, asJson: true, json };
  }
  const { value } = readForm(schema, state);
  return { ...state, asJson: false, ...(value && formOf(value)) };
}

/** A form with every default filled in. A tool applies its own, but a server that asks the user expects them back. */
export function filledWithDefaults(schema: unknown): FormState {
  const defaults = Object.entries(dig(schema, 'properties') ?? {}).map(([name, field]) => [
    name,
    dig(field, 'default'),
  ]);
  return formOf(Object.fromEntries(defaults.filter(([, value]) => value !== undefined)));
}
