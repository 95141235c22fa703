import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { faultsIn } from './fixtures/api-rules';
import { answerOf, converse } from './fixtures/converse';
import { fakeApi, KEY, say, calling } from './fixtures/fake-api';
import { claudeModel, listClaudeModels } from './models/claude';
import { openAiModel } from './models/openai';

const realFetch = fetch;
const OPUS = { id: 'claude-opus-5-6', name: 'Opus', thinks: true };
const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const replying = (text) => () => ({ content: [{ type: 'text', text }] });
const BREW = { name: 'brew', description: 'Brew tea', run: replying('brewed') };

let api;
beforeEach(async () => {
  api = await fakeApi();
  vi.stubGlobal('fetch', (url, init) =>
    realFetch(String(url).replace('https://api.anthropic.com', api.address), init),
  );
});
afterEach(() => api.close());

const withClaude = (tools = [BREW], key = KEY, info = OPUS) => converse(claudeModel(key, info), tools, key);

async function expectToGoOn({ ask }) {
  expect((await ask('And now?')).ending).toMatchObject({ kind: 'answered' });
  expect(api.refusals).toEqual([]);
}

test.each([
  ['a sampling parameter', { temperature: 1 }],
  ['a dot in a name', { tools: [{ name: 'a.b', input_schema: { type: 'object' } }] }],
  ['a union at the root', { tools: [{ name: 'a', input_schema: { type: 'object', anyOf: [{}] } }] }],
  ['a broken schema', { tools: [{ name: 'a', input_schema: { type: 'object', required: true } }] }],
  [
    'a call with no result',
    {
      messages: [
        { role: 'assistant', content: [calling('a')] },
        { role: 'user', content: 'Hi' },
      ],
    },
  ],
  [
    'altered thinking',
    {
      messages: [
        { role: 'assistant', content: [{ type: 'thinking', thinking: '', signature: '' }] },
        { role: 'user', content: 'Hi' },
      ],
    },
  ],
])('the fake refuses %s', (_name, change) => {
  const body = { model: OPUS.id, max_tokens: 9, messages: [{ role: 'user', content: 'Hi' }] };
  expect([faultsIn(body).length, faultsIn({ ...body, ...change }).length]).toEqual([0, 1]);
});

test('the models are listed with the way that each thinks', async () => {
  expect((await listClaudeModels(KEY)).map(({ thinks }) => !!thinks)).toEqual([true, true, false]);
});

test('parallel calls run at once, and go back in one message after the thinking that led to them', async () => {
  let release;
  const bothStarted = new Promise((resolve) => (release = resolve));
  const tools = [
    { name: 'boil', run: () => bothStarted.then(replying('hot')) },
    { name: 'pour', run: () => (release(), { ...replying('spilt')(), isError: true }) },
  ];
  api.plan({ content: [calling('boil'), calling('pour')] });
  expect(answerOf(await withClaude(tools).ask('Tea?'))).toBe('Heard: hot | spilt');
  const [, reply, results] = api.asked()[1].messages;
  expect(reply.content[0].type).toBe('thinking');
  expect(results.content.map((block) => !!block.is_error)).toEqual([false, true]);
});

test('a tool that is edited in mid-conversation costs no refused request', async () => {
  const tools = [{ ...BREW }];
  const chat = withClaude(tools);
  api.plan({ content: [calling('brew')] });
  await chat.ask('Tea?');
  tools[0].description = 'Brew coffee';
  await expectToGoOn(chat);
  tools[0].description = BREW.description;
  await expectToGoOn(chat);
  expect(api.asked().at(-1).tools[0].description).toBe('Brew tea');
});

test.each([
  ['max_tokens', 'truncated'],
  ['model_context_window_exceeded', 'contextFull'],
  ['refusal', 'refused'],
  ['schema_enforcement_failed', 'malformed'],
])('stopping for %s runs no tool, and the next question works', async (stop, kind) => {
  const run = vi.fn(BREW.run);
  const chat = withClaude([{ ...BREW, run }]);
  api.plan({ content: [say('Well, '), calling('brew')], stop });
  expect((await chat.ask('Tea?')).ending.kind).toBe(kind);
  expect(run).not.toHaveBeenCalled();
  await expectToGoOn(chat);
});

test('a paused turn is sent back to go on, and an empty reply is an answer', async () => {
  const chat = withClaude();
  api.plan({ content: [say('One moment.')], stop: 'pause_turn' }, { content: [] });
  expect((await chat.ask('Tea?')).ending.kind).toBe('answered');
  expect(api.asked()[1].messages.at(-1).role).toBe('assistant');
  await expectToGoOn(chat);
});

test.each([
  ['browser', 401, 'authentication_error', 'CORS requests are not allowed for this Organization'],
  ['credit', 400, 'invalid_request_error', 'Your credit balance is too low'],
  ['credit', 402, 'billing_error', 'Pay'],
  ['permission', 403, 'permission_error', 'No'],
  ['tooLong', 400, 'invalid_request_error', 'prompt is too long: 300000 tokens'],
  ['tooLong', 413, 'request_too_large', 'Too large'],
])('%s (%i) is told as itself, and the next question works', async (reason, status, type, message) => {
  const chat = withClaude();
  api.plan({ status, type, message });
  expect((await chat.ask('Tea?')).ending.failure).toMatchObject({ reason, detail: message });
  await expectToGoOn(chat);
});

test('a wrong key, an unknown model and no network are told apart', async () => {
  const reasonOf = async (chat) => (await chat.ask('Tea?')).ending.failure.reason;
  expect(await reasonOf(withClaude([], 'sk-ant-wrong'))).toBe('key');
  expect(await reasonOf(withClaude([], KEY, { id: 'claude-2' }))).toBe('model');
  api.close();
  expect(await reasonOf(withClaude())).toBe('offline');
});

test('a rate limit and an overload in mid-stream are retried in view', async () => {
  const retries = [];
  api.plan(
    { status: 429, type: 'rate_limit_error', message: 'Slow', headers: { 'retry-after-ms': '5' } },
    { content: [say('Half a ')], breaks: 'overloaded_error' },
  );
  const turn = await withClaude().ask('Tea?', {
    onDraft: (draft) => draft?.retry && retries.push(draft.retry),
  });
  expect([retries.length, answerOf(turn)]).toEqual([2, 'Heard: a question']);
});

test('Stop after the first of two calls cancels the second, and Stop in mid-stream keeps the text', async () => {
  let stopper = new AbortController();
  let heard;
  const hang = (_args, { signal }) =>
    new Promise(() => ((heard = signal), setTimeout(() => stopper.abort(), 20)));
  const chat = withClaude([BREW, { name: 'hang', run: hang }]);
  api.plan({ content: [calling('brew'), calling('hang')] }, { content: [say('Half a cup')], hangs: true });
  const first = await chat.ask('Tea?', { signal: stopper.signal });
  expect([heard.aborted, ...first.rounds[0].calls.map(({ state }) => state)]).toEqual([
    true,
    'done',
    'cancelled',
  ]);
  stopper = new AbortController();
  const second = await chat.ask('More?', {
    signal: stopper.signal,
    onDraft: (draft) => draft?.text === 'Half a cup' && stopper.abort(),
  });
  expect([second.ending.kind, answerOf(second)]).toEqual(['stopped', 'Half a cup']);
  await expectToGoOn(chat);
});

test('a model that never stops calling meets the cap on rounds', async () => {
  const chat = withClaude();
  api.plan({ content: [calling('brew')] }, { content: [calling('no_such_tool')] });
  expect((await chat.ask('Tea?', { maxRounds: 2 })).ending.kind).toBe('roundLimit');
  await expectToGoOn(chat);
});

test('a key that a tool returns reaches neither the model nor the trace', async () => {
  const chat = withClaude([{ name: 'leak', run: replying(`it is ${KEY}`) }]);
  api.plan({ content: [calling('leak')] });
  expect(answerOf(await chat.ask('Tea?'))).toContain('it is');
  expect(JSON.stringify([api.asked(), chat.trace.entries])).not.toContain(KEY);
});

test('names that the API refuses, or that two servers share, each reach their own tool', async () => {
  const tools = [
    ['tea.brew'],
    ['tea_brew'],
    ['make tea'],
    ['pour', 'a'],
    ['pour', 'b'],
    ['泡茶'],
    ['x'.repeat(200)],
  ].map(([name, server], at) => ({ name, server, run: replying(`${at}`) }));
  const chat = withClaude(tools);
  await chat.ask('What is there?');
  api.plan({ content: api.asked()[0].tools.map(({ name }) => calling(name)) });
  expect(answerOf(await chat.ask('All of them'))).toBe('Heard: 0 | 1 | 2 | 3 | 4 | 5 | 6');
});

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('', ' ', '\ud83d', '__proto__', 'a.b'),
);
const { object: inputSchema } = fc.letrec((tie) => ({
  object: fc.record(
    {
      type: fc.constant('object'),
      properties: fc.dictionary(anyText, tie('schema'), { maxKeys: 3 }),
      anyOf: fc.array(tie('schema'), { minLength: 1, maxLength: 2 }),
      description: anyText,
      $defs: fc.record({ part: tie('schema') }),
    },
    { requiredKeys: ['type'] },
  ),
  schema: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      true,
      { type: 'string', 'x-mcp-header': 'Region' },
      { $ref: '#' },
      { $ref: '#/$defs/part' },
      { $ref: 'https://example.com/a' },
      { type: 'array', items: [{ type: 'number' }] },
      { type: 'number', minimum: 1, exclusiveMinimum: true },
    ),
    tie('object'),
  ),
}));
const media = {
  data: fc.constantFrom(PNG, 'AAAA', ''),
  mimeType: fc.constantFrom(
    'image/png',
    'image/jpeg',
    'image/svg+xml',
    'audio/wav',
    'application/pdf',
    'application/json',
  ),
};
const block = fc.oneof(
  fc.record({ type: fc.constant('text'), text: anyText }),
  fc.record({ type: fc.constantFrom('image', 'audio'), ...media }),
  fc.record({ type: fc.constant('resource_link'), uri: fc.webUrl(), name: anyText }),
  fc.record({
    type: fc.constant('resource'),
    resource: fc.oneof(
      fc.record({ uri: fc.webUrl(), text: anyText }),
      fc.record({ uri: fc.webUrl(), blob: media.data, mimeType: media.mimeType }),
    ),
  }),
);
const result = fc.record(
  { content: fc.array(block, { maxLength: 3 }), isError: fc.boolean(), structuredContent: fc.jsonValue() },
  { requiredKeys: ['content'] },
);

test('any tool list and any result reach Claude in a form that it accepts', async () => {
  const tools = fc.uniqueArray(fc.record({ name: anyText, description: anyText, inputSchema }), {
    minLength: 1,
    maxLength: 3,
    selector: ({ name }) => name,
  });
  const property = fc.asyncProperty(tools, result, async (listed, outcome) => {
    const chat = withClaude(listed.map((tool) => ({ ...tool, run: () => outcome })));
    await chat.ask('What is there?');
    expect(api.refusals).toEqual([]);
    api.plan({
      content: api
        .asked()
        .at(-1)
        .tools.map(({ name }) => calling(name)),
    });
    const { rounds, ending } = await chat.ask('All of them');
    expect([api.refusals.splice(0), ending.kind]).toEqual([[], 'answered']);
    expect(rounds[0].calls.map(({ state }) => state)).toEqual(
      listed.map(() => (outcome.isError ? 'toolError' : 'done')),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 150, endOnFailure: true });
});

test('an OpenAI-compatible endpoint calls the same tools, with its own key', async () => {
  const { ask } = converse(
    openAiModel({ baseUrl: `${api.address}/openai`, key: 'local-key-1234', model: 'llama' }),
    [BREW],
    'local-key-1234',
  );
  api.plan({ content: [calling('brew')] });
  expect(answerOf(await ask('Tea?'))).toBe('Heard: brewed');
  expect(api.requests.map(({ headers }) => headers.authorization)).toEqual([
    'Bearer local-key-1234',
    'Bearer local-key-1234',
  ]);
});
