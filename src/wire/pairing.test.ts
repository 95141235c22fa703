import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  answer,
  ask,
  client,
  entriesOf,
  notification,
  request,
  result,
  server,
} from './findings/fixtures/talk';
import { relatedTo } from './pairing';

const lit = (entries, index) =>
  entries.filter(relatedTo(entries[index], entries)).map((entry) => entry.index);

test('however calls interleave, each reply finds the request of its connection, direction and id', () => {
  const call = fc.record({
    connection: fc.constantFrom('a', 'a1', 'a"', ''),
    fromClient: fc.boolean(),
    id: fc.constantFrom('1', '"1"', '11', '0', '""', '"a"', '9007199254740992', '9007199254740993'),
    start: fc.nat(50),
    wait: fc.option(fc.nat(50)),
  });
  const calls = fc.uniqueArray(call, {
    selector: ({ connection, fromClient, id }) => JSON.stringify([connection, fromClient, id]),
    maxLength: 40,
    size: 'max',
  });
  const property = fc.property(calls, (all) => {
    const events = all
      .flatMap(({ connection, fromClient, id, start, wait }, number) => {
        const [asker, answerer] = fromClient ? [client, server] : [server, client];
        const asked = asker(`{"id":${id},"method":"m${number}"}`, { connection, time: start, number });
        return wait === null
          ? [asked]
          : [asked, answerer(`{"id":${id},"result":{}}`, { connection, time: start + wait, number })];
      })
      .sort((a, b) => a.time - b.time);
    for (const { index, partner, method, event } of entriesOf(events)) {
      expect(partner ?? -1).toBe(
        events.findIndex((other, at) => at !== index && other.number === event.number),
      );
      expect(method).toBe(`m${event.number}`);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a reply that comes early or twice has no request, and a reused id pairs in order', () => {
  const [ping, pong] = [client(request(1, 'ping')), server(result(1, {}))];
  expect(entriesOf([pong, ping, ping, pong, pong, pong]).map(({ partner }) => partner)).toEqual([
    undefined,
    3,
    4,
    1,
    2,
    undefined,
  ]);
});

test('progress, cancellation and the reply light up with their request', () => {
  const entries = entriesOf([
    ask(1, 'tools/call', { _meta: { progressToken: 'p' } }),
    ask(2, 'tools/list'),
    server(notification('progress', { progressToken: 'p', progress: 1 })),
    client(notification('cancelled', { requestId: 1 })),
    answer(2),
    answer(1),
  ]);
  expect(lit(entries, 2)).toEqual([0, 2, 3, 5]);
});

test('a tool_use lights up its call, the retry after input_required, and its tool_result', () => {
  const model = (from, exchange, body) => ({
    kind: 'model',
    time: 0,
    from,
    exchange,
    model: 'm',
    raw: JSON.stringify(body),
  });
  const entries = entriesOf([
    model('model', 'x', { content: [{ type: 'tool_use', id: 'use-1', name: 'brew' }] }),
    ask(1, 'tools/call', {}, { cause: 'use-1' }),
    answer(1, { resultType: 'input_required', requestState: 's' }),
    ask(2, 'tools/call'),
    ask(3, 'tools/call', { requestState: 's' }),
    answer(3),
    model('host', 'y', {
      messages: [{ role: 'user', content: [{ type: 'tool_result', tool_use_id: 'use-1' }] }],
    }),
  ]);
  expect(lit(entries, 0)).toEqual([0, 1, 2, 4, 5, 6]);
  expect(lit(entries, 5)).toEqual([0, 1, 2, 4, 5, 6]);
});
