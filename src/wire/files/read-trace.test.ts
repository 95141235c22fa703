import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe as group, expect, test } from 'vitest';
import * as en from '@/i18n/en';
import { describe } from '../describe';
import { durationOf } from '../entry';
import {
  alarmsOf,
  client,
  handshake,
  notification,
  request,
  result,
  server,
} from '../findings/fixtures/talk';
import { LIMITS, Trace } from '../trace';
import { toMermaid, toSvg } from './pictures';
import { readFile } from './read-trace';
import { Refusal } from './refusal';
import { TRACE_HEADER, traceLines } from './trace-file';

async function read(content) {
  const trace = new Trace();
  const reading = await readFile(new Blob([content]), trace);
  return { ...reading, entries: trace.entries, events: trace.entries.map(({ event }) => event) };
}

const said = (events) => events.map(({ from, raw }) => `${from} ${raw}`);

const TALK = [
  ...handshake({ can: { elicitation: {} } }),
  client(
    request(1, 'tools/call', { name: 'brew', arguments: { leaf: '煎茶 {"]' }, _meta: { progressToken: 1 } }),
  ),
  server(notification('progress', { progressToken: 1, progress: 1 })),
  server(
    request(1, 'elicitation/create', {
      message: 'Milk?',
      requestedSchema: { type: 'object', properties: {} },
    }),
  ),
  client(result(1, { action: 'decline' })),
  server(result(1, { content: [{ type: 'text', text: '好了' }] })),
];
const RAWS = TALK.map(({ raw }) => raw);
const BODIES = RAWS.map((raw) => JSON.parse(raw));

const entry = (at, ms, reply, duration) => ({
  id: `entry-${at}`,
  timestamp: new Date(1e12 + ms),
  direction: 'id' in BODIES[at] ? 'request' : 'notification',
  origin: TALK[at].from,
  message: BODIES[at],
  response: BODIES[reply],
  duration,
});
/** Much of it falls in the same millisecond, as it does with a local server. */
const EXPORTED = [entry(0, 0, 1, 5), entry(2, 5), entry(3, 5, 7, 2), entry(4, 7), entry(5, 7, 6, 0)];

const FILES = {
  trace: [TRACE_HEADER, ...TALK.map((event) => JSON.stringify(event))].join('\n'),
  lines: RAWS.join('\n'),
  array: JSON.stringify(BODIES),
  'indented array': JSON.stringify(BODIES, null, 2),
  'indented messages': BODIES.map((body) => JSON.stringify(body, null, '\t')).join('\n'),
  'log lines': RAWS.map((raw) => `[main] {pool-1} DEBUG ${raw} (ok)`).join('\n'),
  'structured log': BODIES.map((message) => JSON.stringify({ level: 20, message })).join('\n'),
  'event stream': RAWS.map((raw) => `data: ${raw}\n`).join('\n'),
  'Inspector export': JSON.stringify(EXPORTED, null, 2),
  'Inspector export, newest first': JSON.stringify(EXPORTED.toReversed()),
  'Claude Desktop log': TALK.map(
    ({ from, raw }) =>
      `2026-10-05T09:30:00.000Z [tea] [info] Message from ${from}: ${raw} { metadata: undefined }`,
  ).join('\n'),
};

group.each(Object.entries(FILES))('%s', (_name, text) => {
  test.each([
    ['as it is', text],
    ['with a byte order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`],
    ['with blank lines', `\n \n${text.replaceAll('\n', '\n\n')}\n\n`],
    ['as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['as big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('%s gives the conversation', async (_form, content) => {
    const { events, skipped, garbled } = await read(content);
    expect(said(events)).toEqual(said(TALK));
    expect({ skipped, garbled, alarms: alarmsOf(events) }).toEqual({
      skipped: 0,
      garbled: false,
      alarms: [],
    });
  });

  test('other lines around it are counted', async () => {
    const { events, examples } = await read(`Starting {"port":\n${text}\n{"level":30,"method":"GET"}`);
    expect(said(events)).toEqual(said(TALK));
    expect(examples.map(({ line }) => line)).toEqual([1, text.split('\n').length + 2]);
  });

  test('cut off anywhere, it gives nothing false, and keeps what it had when it was shorter', async () => {
    const bytes = Buffer.from(text);
    let most = 0;
    for (let length = 1; length < bytes.length; length += 7) {
      const { events, garbled } = await read(bytes.subarray(0, length)).catch(() => ({
        events: [],
        garbled: false,
      }));
      expect(RAWS).toEqual(expect.arrayContaining(events.map(({ raw }) => raw)));
      expect(events.length).toBeGreaterThanOrEqual(most);
      expect(garbled).toBe(false);
      most = events.length;
    }
    expect(most).toBeGreaterThanOrEqual(TALK.length - 1);
  });
});

test('a cut-off last line is counted', async () => {
  for (const text of [FILES.trace, FILES.lines, FILES.array, FILES['Claude Desktop log']]) {
    const { events, skipped } = await read(text.slice(0, -45));
    expect([events.length, skipped]).toEqual([TALK.length - 1, 1]);
  }
});

test('the text of a message is kept as written', async () => {
  const raw =
    '{ "id": 12345678901234567890, "jsonrpc":"2.0",  "method":"ping", "params":{"2":1.0,"1":"\\u00e9"} }';
  expect((await read(raw)).events[0].raw).toBe(raw);
});

test('an array among other messages is a batch, and a message without jsonrpc is read', async () => {
  const { events } = await read(`[${RAWS[3]}]\n{"id":5,"method":"ping"}`);
  expect(said(events)).toEqual([`client [${RAWS[3]}]`, 'client {"id":5,"method":"ping"}']);
});

test('a Claude Desktop log is read by server and by start, and what it leaves out is no fault', async () => {
  const { entries, events, examples, format } = await read(
    readFileSync(new URL('fixtures/desktop-log.txt', import.meta.url)),
  );
  expect(format).toBe('desktop');
  expect(
    entries.map((each) =>
      [each.event.server, each.event.connection, describe(each, en).label, durationOf(each, entries) ?? '']
        .join(' ')
        .trim(),
    ),
  ).toEqual([
    'tea run-1 initialize',
    'tea run-1 capabilities 240',
    'tea run-1 notifications/initialized',
    'tea run-1 tools/list',
    'tea run-1 result … 8',
    'tea run-1 tools/call',
    'tea run-1 "Thé prêt" 40',
    'cake run-2 initialize',
    'cake run-2 result … 100',
    'cake run-2 notifications/initialized',
    'tea run-3 initialize',
  ]);
  expect(alarmsOf(events)).toEqual([]);
  expect(examples[1]).toEqual({ line: 3, text: 'Kettle ready, authorization: Bearer [masked]' });
});

test('bytes that are not UTF-8 are reported, and cost no message', async () => {
  const { events, garbled } = await read(
    Buffer.concat([Buffer.from('d\xe9marr\xe9\n', 'latin1'), Buffer.from(FILES.lines)]),
  );
  expect([events.length, garbled]).toEqual([TALK.length, true]);
});

test.each([
  ['empty', ' \r\n', 0],
  ['no-messages', 'name,cups\nsencha,2', 2],
  ['not-text', Buffer.from(FILES.lines, 'utf16le'), 0],
  ['newer', '{"format":"mcp-glassbox-trace","version":2}', 2],
  ['too-deep', `\n{"jsonrpc":"2.0","id":1,"result":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, 2],
  ['too-deep', '['.repeat(1e6), 1],
  ['too-many', '{"method":"a"}\n'.repeat(LIMITS.events + 1), LIMITS.events],
])('is refused as %s', async (reason, content, figure) => {
  await expect(read(content)).rejects.toMatchObject({ reason, figure });
});

test('a file past the limit is refused without being read', async () => {
  await expect(readFile({ size: LIMITS.size + 1 }, new Trace())).rejects.toMatchObject({
    reason: 'too-large',
  });
});

test('many brackets that never close cost no message after them', async () => {
  const { events, skipped } = await read('{"a":[\n]],{"b":{\n'.repeat(400) + FILES.lines);
  expect([events.length, skipped]).toEqual([TALK.length, 800]);
});

const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.json(), fc.constantFrom(...RAWS));

test('any text gives a trace that can be drawn and checked, or a refusal', async () => {
  const scraps = Object.values(FILES).flatMap((text) => [text, ...text.split(/(?=[\n{[,:])/)]);
  const texts = fc.array(
    fc.oneof(anyText, fc.constantFrom(...scraps), fc.constantFrom('\n', '\r', '"', '}', ']')),
    { maxLength: 40, size: 'max' },
  );
  const property = fc.asyncProperty(texts, async (parts) => {
    const outcome = await read(parts.join('')).catch((error) => error);
    if (outcome instanceof Refusal) return;
    expect(outcome).not.toBeInstanceOf(Error);
    alarmsOf(outcome.events);
    expect(toSvg(outcome.entries, outcome.entries, en)).toMatch(/<\/svg>\n$/);
    expect(toMermaid(outcome.entries, en)).toMatch(/^sequenceDiagram/);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test('export then import changes nothing', async () => {
  const event = (fields) =>
    fc.record({
      time: fc.nat().map((tenths) => tenths / 10),
      raw: anyText,
      connection: fc.string(),
      ...fields,
    });
  const one = (...values) => fc.constantFrom(...values);
  const events = fc.oneof(
    event({ kind: one('mcp'), from: one('client', 'server'), server: anyText }),
    event({
      kind: one('mcp'),
      from: one('client'),
      touched: one('edited'),
      original: anyText,
      partial: fc.boolean(),
    }),
    event({ kind: one('model'), from: one('host', 'model'), exchange: one('a', 'b'), model: fc.string() }),
    event({
      kind: one('stderr', 'stdout'),
      raw: fc.oneof(
        anyText,
        one('x Message from client: id=1 result', 'authorization: Bearer 12345678', '?token=abc&b'),
      ),
    }),
    event({ kind: one('process'), state: one('started', 'exited') }),
    event({
      kind: one('http'),
      purpose: one('mcp', 'fetch'),
      exchange: one('a'),
      method: one('GET'),
      url: fc.webUrl(),
      headers: fc.dictionary(one('cookie', 'accept'), anyText),
    }),
  );
  const property = fc.asyncProperty(fc.array(events), async (recorded) => {
    const trace = new Trace();
    for (const each of recorded) trace.add(each);
    const file = traceLines(trace.entries).join('');
    const { entries, skipped } = await read(file);
    expect(skipped).toBe(0);
    expect(entries).toEqual(trace.entries);
    expect(traceLines(entries).join('')).toBe(file);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
