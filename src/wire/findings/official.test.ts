import { describe, expect, test } from 'vitest';
import { dig } from '../json';
import { eventsFor, examples, generated, hasSchemas, oracle, pathsIn } from './fixtures/official';
import { findingsOf } from './fixtures/talk';

const REMOVED = undefined;
const REPLACEMENTS = [REMOVED, null, 'x', 1.5, -7, true, [], {}];

/** Where the specification's text asks for more than its JSON Schema can say. */
const STRICTER = [
  /: (reply-unmatched|cancel-unknown|subscription-id|result-type|supported-versions|input-required-empty)$/,
  /\.(data|blob) = "x": wrong-format$/,
  // A tool's schema must itself be valid JSON Schema.
  /inputSchema\.(properties|required(\.\d)?) = .*: wrong-type$/,
];

/** Where the JSON Schema refuses what the specification's text, or JSON-RPC, allows. */
const LOOSER = [
  // JSON-RPC's way of saying that the id could not be read.
  /^id = null: passed$/,
  // The schema has no fractions or nulls among JSON values, yet a form may have a number field.
  /content\.\w+ = 1\.5: passed$/,
  /\.extensions\..* = (1\.5|null|undefined): passed$/,
];

function findingsOn(sample, id) {
  const events = eventsFor(sample, id);
  return findingsOf(events).filter(({ index }) => index === events.length - 1);
}

function mutated(message, path, value) {
  const copy = structuredClone(message);
  dig(copy, ...path.slice(0, -1))[path.at(-1)] = value;
  return JSON.parse(JSON.stringify(copy));
}

describe.skipIf(!hasSchemas)('against the official schemas', () => {
  test('the examples raise nothing, but for a hint at the one schema that Claude refuses', () => {
    const all = examples();
    expect(all.length).toBeGreaterThan(100);
    expect(
      all.flatMap((sample) =>
        findingsOn(sample).map(({ rule, path }) => `${sample.name}: ${rule} ${path.join('.')}`),
      ),
    ).toEqual([
      'Tool/tool-with-composition-input-schema.json: claude-schema-root result.tools.0.inputSchema.oneOf',
    ]);
  });

  test.each(['modern', 'legacy'])(
    'a changed field is an error exactly when the %s schema refuses it',
    (era) => {
      const accepts = oracle(era);
      const disagreements = new Set();
      const tried = new Set();
      const verdicts = { true: 0, false: 0 };
      for (const sample of [...generated(era), ...(era === 'modern' ? examples() : [])]) {
        const { name, method, message } = sample;
        // This example lacks the caching hints that its own schema requires.
        if (name.startsWith('ReadResourceResultResponse/')) continue;
        if (!accepts(method, message) || findingsOn(sample).some(({ level }) => level === 'error')) {
          disagreements.add(`${name} as it is`);
          continue;
        }
        // A message without these is another kind of message, which has tests of its own.
        for (const path of pathsIn(message).filter(
          ([key, next]) => next !== undefined || !/^(method|result|error)$/.test(key),
        )) {
          const place = JSON.stringify([method, path, dig(message, ...path.slice(0, -1))]);
          if (tried.has(place)) continue;
          tried.add(place);
          for (const value of REPLACEMENTS) {
            const changed = mutated(message, path, value);
            const isValid = accepts(method, changed);
            const errors = findingsOn({ era, method, message: changed }, message.id).filter(
              ({ level }) => level === 'error',
            );
            verdicts[isValid] += 1;
            const difference = `${path.join('.')} = ${JSON.stringify(value)}: ${errors[0]?.rule ?? 'passed'}`;
            const isKnown = (isValid ? STRICTER : LOOSER).some((known) => known.test(difference));
            if (isValid !== (errors.length === 0) && !isKnown) disagreements.add(difference);
          }
        }
      }
      expect([...disagreements]).toEqual([]);
      expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(1000);
    },
    120_000,
  );
});
