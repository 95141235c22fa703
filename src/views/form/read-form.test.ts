import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expand } from '@/host/uri-template';
import * as en from '@/i18n/en';
import { formOf } from '@/state/form-state';
import { filledWithDefaults, readForm, switchMode } from './read-form';
import { shapeOf } from './shape';

const objectOf = (properties, more) => ({ type: 'object', properties, ...more });
const typed = (fields) => ({ draft: { fields, others: [] } });
const ajv = new Ajv2020({ strict: false });

/** Each gives a schema with a value that fits it. */
const { object: cases } = fc.letrec((tie) => ({
  leaf: fc.oneof(
    fc.string({ unit: 'grapheme' }).map((value) => [{ type: 'string' }, value]),
    fc.integer({ min: 0 }).map((value) => [{ type: 'integer', minimum: 0, default: 7 }, value]),
    fc.integer().map((value) => [{ type: 'number' }, value / 100]),
    fc.boolean().map((value) => [{ type: 'boolean' }, value]),
    fc.constantFrom('a', 2, null).map((value) => [{ enum: ['a', 2, null] }, value]),
    fc
      .constantFrom('hot', null)
      .map((value) => [{ anyOf: [{ $ref: '#/$defs/Heat' }, { type: 'null' }] }, value]),
  ),
  any: fc.oneof(
    { maxDepth: 3 },
    tie('leaf'),
    tie('object'),
    fc
      .tuple(tie('any'), fc.nat(3))
      .map(([[items, value], count]) => [{ type: 'array', items }, Array(count).fill(value)]),
    fc.tuple(tie('any'), tie('any')).map(([[first], [second, value]]) => [{ anyOf: [first, second] }, value]),
  ),
  object: fc
    .dictionary(
      fc.constantFrom('a', 'b c', '茶', 'x/y'),
      fc.tuple(tie('any'), fc.constantFrom('required', 'given', 'absent')),
    )
    .map((members) => {
      const all = Object.entries(members);
      const required = all.flatMap(([name, [, use]]) => (use === 'required' ? [name] : []));
      const given = all.filter(([, [, use]]) => use !== 'absent');
      return [
        objectOf(Object.fromEntries(all.map(([name, [[schema]]]) => [name, schema])), { required }),
        Object.fromEntries(given.map(([name, [[, value]]]) => [name, value])),
      ];
    }),
}));
const rooted = (schema) => ({ ...schema, $defs: { Heat: { enum: ['hot', 'iced'] } } });

test('any valid value goes into the form, through raw JSON and back, unchanged', () => {
  const property = fc.property(cases, ([part, value]) => {
    const schema = rooted(part);
    const asJson = switchMode(schema, formOf(value));
    for (const state of [formOf(value), asJson, switchMode(schema, asJson)])
      expect(readForm(schema, state)).toEqual({ value, faults: [] });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the form finds a fault exactly when another validator does', () => {
  const property = fc.property(cases, cases, ([part], [, value]) => {
    const { faults } = readForm(rooted(part), { asJson: true, json: JSON.stringify(value) });
    expect(faults.length === 0).toBe(ajv.validate(rooted(part), value));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a cleared optional field is left out, and a deliberate empty value is sent', () => {
  const schema = objectOf({ note: { type: 'string' }, cups: { type: 'number' }, iced: { type: 'boolean' } });
  expect(readForm(schema, typed({ note: { text: '' }, cups: { text: '' } })).value).toEqual({});
  expect(
    readForm(schema, typed({ note: { value: '' }, cups: { text: '0' }, iced: { value: false } })).value,
  ).toEqual({ note: '', cups: 0, iced: false });
});

test('an optional enum, as Pydantic writes it, is a choice', () => {
  const root = rooted({});
  expect(shapeOf({ anyOf: [{ $ref: '#/$defs/Heat' }, { type: 'null' }] }, root).kind).toBe('choice');
});

test.each([
  ['-3.05', -3.05],
  ['－３。５', -3.5],
  [' 1e3 ', 1000],
])('%j is read as a number', (text, cups) => {
  expect(readForm(objectOf({ cups: { type: 'number' } }), typed({ cups: { text } }))).toEqual({
    value: { cups },
    faults: [],
  });
});

test.each([
  ['{"a": 1,}', /comma/i],
  ['{“a”: 1}', /quote/i],
])('pasted %s gets a message about the character', (json, message) => {
  const { value, faults } = readForm(objectOf({}), { asJson: true, json });
  expect([value, faults[0].message(en)]).toEqual([undefined, expect.stringMatching(message)]);
});

test('a template variable is encoded by RFC 6570', () => {
  expect(expand('tea://notes/{name}', { name: 'black/mint #2' })).toBe('tea://notes/black%2Fmint%20%232');
});

test('a question from a server starts with its defaults, also in optional fields', () => {
  const schema = {
    type: 'object',
    properties: {
      cups: { type: 'integer', default: 0 },
      milk: { type: 'boolean', default: false },
      note: { type: 'string' },
    },
  };
  expect(readForm(schema, filledWithDefaults(schema))).toEqual({
    value: { cups: 0, milk: false },
    faults: [],
  });
});
