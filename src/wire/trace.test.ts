import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import * as en from '@/i18n/en';
import { toMermaid, toSvg } from './files/pictures';
import { traceLines } from './files/trace-file';
import { matcherFor } from './filter';
import { client, entriesOf, launch, request, result, server } from './findings/fixtures/talk';
import { httpExchangeOf, toCurl } from './http-exchange';
import { registerSecret } from './secrets';
import { LIMITS, Trace } from './trace';

const post = (fields) => ({
  kind: 'http',
  purpose: 'mcp',
  time: 0,
  connection: 'c',
  exchange: 'x',
  method: 'POST',
  url: 'http://tea.test/mcp',
  headers: {},
  raw: '',
  ...fields,
});

test('a full trace counts what it misses, until it is cleared', () => {
  const trace = new Trace();
  for (let count = 0; count < LIMITS.events + 2; count++) trace.add(launch, null);
  expect([trace.entries.length, trace.missed]).toEqual([LIMITS.events, 2]);
  trace.clear();
  expect([trace.add(launch).index, trace.missed]).toEqual([0, 0]);
});

test('undoing a clear puts the events back in front, and pairs them with later replies', () => {
  const trace = new Trace();
  trace.add(client(request(1, 'ping')));
  const undo = trace.clear();
  trace.add(server(result(1, {})));
  undo();
  expect(trace.entries.map(({ partner }) => partner)).toEqual([1, 0]);
});

test('credentials are masked before they enter', () => {
  registerSecret('Bearer hush/known');
  const entries = entriesOf([
    post({
      url: 'https://ada:hush1@tea.test/?api_key=hush2&cups=2',
      headers: { authorization: 'Bearer hush3', 'x-api-key': 'hush4' },
      raw: '{"access_token":"hush5"}',
    }),
    client(
      request(1, 'tools/call', {
        a: 'hush/known',
        b: `sk-ant-${'hush'.repeat(8)}`,
        _meta: { progressToken: 'p' },
      }),
    ),
    { ...launch, kind: 'stderr', raw: 'GET /?token=hush6 Cookie: hush7' },
  ]);
  expect(JSON.stringify(entries)).not.toContain('hush');
  expect(traceLines(entries).join('')).toMatch(/cups=2.*progressToken\\":\\"p/s);
});

test.skipIf(process.platform === 'win32')(
  'a shell reads the curl command as the request, without credentials',
  () => {
    const raw = `{"a":"it's $(echo no) \`echo no\` \\" !"}`;
    const entries = entriesOf([
      post({ headers: { authorization: 'Bearer hush1', 'mcp-name': "a'; echo no" } }),
      client(raw, { exchange: 'x' }),
    ]);
    const command = toCurl(httpExchangeOf(entries[1], entries));
    const words = execFileSync('sh', ['-c', `curl() { printf '%s\\n' "$@"; }; ${command}`], {
      encoding: 'utf8',
    });
    expect(words.trimEnd().split('\n')).toEqual([
      '--globoff',
      '--request',
      'POST',
      '--url',
      'http://tea.test/mcp',
      '--header',
      "mcp-name: a'; echo no",
      '--data-raw',
      raw,
    ]);
  },
);

test('names stay text in a picture', () => {
  const entries = entriesOf([client(request(1, '<b>;\nclick'), { server: '</text><script>' })]);
  expect(toSvg(entries, entries, en)).not.toMatch(/<script|<b>/);
  expect(toMermaid(entries, en).trim().split('\n').at(-1)).toBe('  p0->>p1: #60;b#62;#59; click');
});

test.each(['SENCHA', '煎茶', '"leaf": "Sencha', 'a/b', '(.*'])(
  'a search finds %s, however JSON wrote it',
  (query) => {
    const entries = entriesOf([
      client('{"leaf":"Sencha \\u714e\\u8336 a\\/b (.*"}'),
      client('{"leaf":"mint"}'),
    ]);
    expect(entries.map(matcherFor({ query }))).toEqual([true, false]);
  },
);
