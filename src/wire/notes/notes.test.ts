import { describe, expect, test } from 'vitest';
import { loadNoteText } from '@/i18n/on-demand';
import {
  eventsFor,
  examples,
  generated,
  hasSchemas,
  methodNames,
  oracle,
  pathsIn,
} from '../findings/fixtures/official';
import { alarmsOf, answer, ask, client, entriesOf, failure, server } from '../findings/fixtures/talk';
import { CLAUDE, OPENAI } from './fixtures/model-exchanges';
import { fieldNote, headerNote } from './notes';
import { templatesFor } from './templates';

const [en, zh] = await Promise.all([loadNoteText('en'), loadNoteText('zh')]);

function subjectOf(events, era) {
  const entry = entriesOf(events).at(-1);
  return { entry, body: JSON.parse(entry.event.raw), era };
}

/** Fields whose keys are the user's or the server's own. */
const FREE_FORM =
  /error\.data\.reason|(^|\.)(arguments|structuredContent|input|metadata|experimental|extensions\.[^.]+\.[^.]+|extensions\.anyKey|params\.data|(inputResponses\.\w+|result)\.content(?!\.\d)(?=\.(?!type|text|data|mimeType|annotations|_meta)))\.|(properties\.\w+)\.anyKey/;

function unexplained(subject) {
  const fields = pathsIn(subject.body).filter(
    (path) => typeof path.at(-1) === 'string' && !FREE_FORM.test(path.join('.')),
  );
  return fields
    .filter((path) => ![en, zh].every((text) => fieldNote(text, subject, path)))
    .map((path) => path.join('.'));
}

describe.skipIf(!hasSchemas)('against the official schemas', () => {
  test('every field of every message of both eras, and of every example, has a note', () => {
    const samples = [...generated('modern'), ...generated('legacy'), ...examples()];
    expect(samples.length).toBeGreaterThan(250);
    expect(
      samples.flatMap((sample) =>
        unexplained(subjectOf(eventsFor(sample), sample.era)).map((path) => `${sample.name}: ${path}`),
      ),
    ).toEqual([]);
  });

  test.each(['modern', 'legacy'])('there is a valid template for every %s method', (era) => {
    const templates = templatesFor(era, 'hand-1');
    expect(templates.map(({ method }) => method).toSorted()).toEqual([...methodNames(era).keys()].toSorted());
    const accepts = oracle(era);
    expect(templates.filter(({ method, message }) => !accepts(method, message))).toEqual([]);
  });
});

test.each(['modern', 'legacy'])('no %s template raises an alarm', (era) => {
  expect(
    templatesFor(era).flatMap(({ from, message }) =>
      alarmsOf([(from === 'client' ? client : server)(message)]),
    ),
  ).toEqual([]);
});

test('a note depends on where the field is, and on its value', () => {
  const note = (events, ...path) => fieldNote(en, subjectOf(events, 'modern'), path);
  const call = ask(1, 'tools/call', { name: 'brew', arguments: { name: 'green' } });
  expect(note([call], 'params', 'name')).toEqual({
    text: 'The tool to run',
    url: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools',
  });
  expect(note([ask(1, 'prompts/get', { name: 'brew' })], 'params', 'name').text).toBe(
    'The prompt to fill in',
  );
  expect(note([call], 'method').text).toBe('Runs one tool');
  expect(note([call], 'params', 'arguments', 'name')).toBeUndefined();
  expect(note([call], 'params', 'constructor')).toBeUndefined();
  expect(note([call, answer(1, { isError: true })], 'result', 'isError').text).toMatch(/^A tool error/);
  expect(note([call, server(failure(1, -32602))], 'error').text).toMatch(/^A protocol error/);
  expect(note([answer(9, { tools: [], ttlMs: 5 })], 'result', 'ttlMs').url).toMatch(/caching$/);
});

test('each error code has a note of its own', () => {
  const codes = [1, -32700, -32600, -32601, -32602, -32603, -32002, -32020, -32021, -32022, -32042];
  const notes = codes.map(
    (code) => fieldNote(zh, subjectOf([server(failure(1, code))]), ['error', 'code']).text,
  );
  expect(new Set(notes).size).toBe(codes.length);
});

test('headers have notes, linked to the era that defines them', () => {
  for (const name of [
    'MCP-Protocol-Version',
    'Mcp-Method',
    'Mcp-Name',
    'Mcp-Param-Region',
    'Accept',
    'Origin',
    'WWW-Authenticate',
  ]) {
    expect(headerNote(en, name, 'modern').url).toContain('2026-07-28');
  }
  expect(headerNote(zh, 'Mcp-Session-Id', 'modern').url).toContain('2025-11-25');
  expect(headerNote(en, 'x-powered-by')).toBeUndefined();
});

test.each([
  ['Claude', CLAUDE, undefined],
  ['OpenAI', OPENAI, 'openai'],
])('every field of an exchange with %s has a note', (_, exchange, api) => {
  const events = exchange.map((body, turn) => ({
    kind: 'model',
    time: 0,
    exchange: 'x',
    model: 'm',
    api,
    from: turn ? 'model' : 'host',
    raw: JSON.stringify(body),
  }));
  expect(events.flatMap((event) => unexplained(subjectOf([event])))).toEqual([]);
});

test('notes are short enough for a narrow pane', () => {
  expect(
    [en, zh].flatMap((text) => Object.values(text).flatMap(Object.values)).filter((note) => note.length > 50),
  ).toEqual([]);
});
