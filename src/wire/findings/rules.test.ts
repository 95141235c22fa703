import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadFindingText } from '@/i18n/on-demand';
import { Checker } from './checker';
import { explain, formatPath } from './finding';
import { call, legacy, messageCases, modern, SAID } from './fixtures/cases';
import { conversationCases } from './fixtures/conversation-cases';
import {
  answer,
  ask,
  client,
  discovery,
  entriesOf,
  failure,
  findingsOf,
  handshake,
  launch,
  notification,
  request,
  result,
  rulesOf,
  server,
} from './fixtures/talk';
import { promised, toolCases } from './fixtures/tool-cases';
import { RULES } from './rules';

const cases = { ...messageCases, ...conversationCases, ...toolCases };
const [en, zh] = await Promise.all([loadFindingText('en'), loadFindingText('zh')]);
const pathsOf = (events) => findingsOf(events).map(({ rule, path }) => `${rule} ${formatPath(path)}`);

describe.each(Object.keys(RULES))('%s', (rule) => {
  test('is the only finding where it is broken, and is explained in both languages', () => {
    const findings = findingsOf(cases[rule][0]);
    expect(findings.map((finding) => finding.rule)).toEqual([rule]);
    expect(Object.values(explain(findings[0], en)).join('|')).toMatch(/^(?!.*undefined).{20,}\|.{10,}$/);
    expect(Object.values(explain(findings[0], zh)).join('|')).toMatch(
      /^(?!.*undefined).*\p{Script=Han}.*\|.*\p{Script=Han}/u,
    );
  });

  test('is quiet where it is kept', () => {
    expect(rulesOf(cases[rule][1])).toEqual([]);
  });
});

test('a finding names the entry, the field and the page of its era', () => {
  expect(findingsOf(cases['structured-mismatch'][0])).toMatchObject([
    {
      index: 5,
      level: 'error',
      path: ['result', 'structuredContent', 'cups', 1],
      spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools',
    },
  ]);
  expect(findingsOf(cases['cancel-initialize'][0])[0].spec).toMatch(
    /2025-11-25\/basic\/utilities\/cancellation$/,
  );
  expect(pathsOf(cases['missing-field'][0])).toEqual(['missing-field result.content[0].mimeType']);
  expect(explain(findingsOf(cases['wrong-value'][0])[0], en).cure).toContain('"text", "image", "audio"');
});

test.each(['', '42', '[1, 2]', '{ cups: 2 }', '{"level":30,"method":"GET","error":"none"}'])(
  '%j on stdout is stray output',
  (text) => {
    expect(rulesOf(legacy(server(text)))).toEqual(['stray-output']);
  },
);

test.each([result(undefined, {}), result(null, { ok: true }), failure(undefined, -32601)])(
  '%j answers a notification',
  (reply) => {
    expect(rulesOf(legacy(server(reply)))).toEqual(['reply-to-notification']);
  },
);

test('an error needs no id when the id could not be read', () => {
  expect(rulesOf(legacy(client('{"id": 1'), server(failure(null, -32603))))).toEqual(['not-json']);
});

test('a reply from before the trace may come once', () => {
  expect(rulesOf([server(result(7, {})), server(result(7, {}))])).toEqual(['reply-repeated']);
  expect(rulesOf([launch, server(result(7, {}))])).toEqual(['reply-unmatched']);
});

test('a handshake that comes late is a fault, and one that starts a new session is not', () => {
  const late = client(request(2, 'initialize', JSON.parse(handshake()[0].raw).params));
  expect(rulesOf([client(request(1, 'tools/list')), late])).toEqual(['initialize-first']);
  const session = legacy(client(request(1, 'ping')), server(result(1, {})), client(request(2, 'tools/list')));
  expect(rulesOf([...session.slice(3), ...session, ...session])).toEqual([]);
});

test('a dropped message never arrived', () => {
  const drop = (event) => ({ ...event, touched: 'dropped' });
  const cancel = client(notification('cancelled', { requestId: 1 }));
  expect(
    rulesOf(
      modern(drop(call(1)), cancel, call(1), drop(answer(1, SAID)), answer(1, SAID), drop(server('noise'))),
    ),
  ).toEqual([]);
  expect(
    rulesOf([...handshake().slice(0, 2), drop(handshake()[2]), client(request(1, 'tools/list'))]),
  ).toEqual(['initialized-missing']);
});

test('a probe that is refused in any way, or met with silence, leads to a clean handshake', () => {
  const log = server(notification('message', { level: 'info', data: 'starting' }));
  for (const refusal of [[], [log], [server(failure(0, -32002))], [server(failure(null, -32600))]]) {
    const events = [
      launch,
      ask(0, 'server/discover'),
      ...refusal,
      ...legacy(client(request(1, 'tools/list'))),
    ];
    expect(rulesOf(events)).toEqual([]);
    const checker = new Checker();
    for (const entry of entriesOf(events)) checker.check(entry);
    expect([checker.eraOf(1), checker.eraOf(events.length - 1)]).toEqual(['modern', 'legacy']);
  }
});

test('older versions are not held to later rules', () => {
  const complete = client(
    request(1, 'completion/complete', {
      ref: { type: 'ref/prompt', name: 'a' },
      argument: { name: 'a', value: '' },
    }),
  );
  expect(rulesOf([...handshake({ protocolVersion: '2024-11-05' }), complete])).toEqual([]);
  expect(rulesOf(legacy(complete))).toEqual(['capability-not-negotiated']);
});

test('connections do not disturb one another', () => {
  const elsewhere = discovery().map((event) => ({ ...event, connection: 'other' }));
  expect(rulesOf(handshake().flatMap((event, step) => [event, ...elsewhere.slice(step, step + 1)]))).toEqual(
    [],
  );
});

test('an output schema that would take too long is given up, not run', () => {
  const doubling = Object.fromEntries(
    Array.from({ length: 60 }, (_, n) => [
      n,
      { allOf: [{ $ref: `#/$defs/${n + 1}` }, { $ref: `#/$defs/${n + 1}` }] },
    ]),
  );
  const given = { ...SAID, structuredContent: `${'a'.repeat(60)}!` };
  expect(rulesOf(promised(given, { $ref: '#/$defs/0', $defs: { ...doubling, 60: {} } }))).toEqual([
    'too-complex',
  ]);
  expect(rulesOf(promised(given, { type: 'string', pattern: '^(a+)+$', format: 'email' }))).toEqual([]);
  expect(rulesOf(promised(given, { type: 'string', pattern: '^a+$' }))).toEqual(['structured-mismatch']);
});

test('one fault repeated through a long list is reported a few times', () => {
  const content = Array.from({ length: 20_000 }, () => ({
    type: 'resource_link',
    name: 'a',
    uri: 'no scheme',
  }));
  expect(findingsOf(modern(call(1), answer(1, { content })))).toHaveLength(10);
});

test('no value in any field of any conversation makes the checker throw', () => {
  const conversations = Object.entries(cases).flatMap(([rule, pair]) => (rule === 'too-complex' ? [] : pair));
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom({ toString: 1, valueOf: 1 }, '__proto__', 'constructor', undefined),
  );
  const spoil = (raw, position, value) => {
    try {
      let seen = 0;
      return JSON.stringify(JSON.parse(raw, (_, old) => (seen++ === position ? value : old))) ?? '';
    } catch {
      return raw;
    }
  };
  fc.assert(
    fc.property(
      fc.constantFrom(...conversations),
      fc.nat(3),
      fc.nat(16),
      odd,
      (events, back, position, value) => {
        const spoilt = events.map((event, index) =>
          index === events.length - 1 - back ? { ...event, raw: spoil(event.raw, position, value) } : event,
        );
        for (const finding of findingsOf(spoilt)) expect(explain(finding, en).reason).not.toBe('');
      },
    ),
    { seed: 4, numRuns: 8000 },
  );
});
