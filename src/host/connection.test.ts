import { setTimeout as sleep } from 'node:timers/promises';
import { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { describe, expect, test } from 'vitest';
import * as en from '@/i18n/en';
import { byHand, inEnglish, newConnection, overStdio, sentBy } from './fixtures/join';

const HELLO = {
  result: {
    protocolVersion: '2025-11-25',
    capabilities: { tools: {} },
    serverInfo: { name: 'tea', version: '1' },
  },
};
const UNKNOWN = { error: { code: -32601, message: 'Unknown' } };
const page = (name, nextCursor) => ({
  result: { tools: [{ name, inputSchema: { type: 'object' } }], nextCursor },
});

function steeper() {
  const server = new McpServer({ name: 'tea', version: '1' });
  server.registerTool(
    'steep',
    { inputSchema: z.object({ steps: z.number() }) },
    async ({ steps }, { mcpReq }) => {
      const progressToken = mcpReq._meta?.progressToken;
      for (let progress = 1; progress <= steps && !mcpReq.signal.aborted; progress++) {
        await sleep(20);
        if (progressToken !== undefined)
          await mcpReq.notify({ method: 'notifications/progress', params: { progressToken, progress } });
      }
      return { content: [] };
    },
  );
  return server;
}

describe.each(['modern', 'legacy'])('%s', (era) => {
  async function steep(args, options) {
    const connection = newConnection(era);
    await connection.open(overStdio(connection.tap, steeper));
    return connection.callTool({ name: 'steep', arguments: args }, options).catch(inEnglish);
  }

  test('progress keeps a slow call alive, up to the overall limit', async () => {
    const following = { quietMs: 500, onProgress() {} };
    const [followed, unheard, endless] = await Promise.all([
      steep({ steps: 50 }, following),
      steep({ steps: 50 }, { quietMs: 500 }),
      steep({ steps: 1e6 }, { ...following, totalMs: 700 }),
    ]);
    expect([followed.content, unheard, endless]).toEqual([[], en.host.silent(0.5), en.host.tooLong(0.7)]);
  });

  test('a bad argument is a tool error, and an unknown tool a protocol error', async () => {
    expect(await steep({ steps: 'lots' })).toMatchObject({ isError: true });
    const connection = newConnection(era);
    await connection.open(overStdio(connection.tap, steeper));
    await expect(connection.callTool({ name: 'stir' })).rejects.toMatchObject({ code: -32602 });
  });
});

test.each([
  ['an error', UNKNOWN],
  ['silence', undefined],
])('%s for server/discover falls back to the handshake', async (_name, answer) => {
  const connection = newConnection('modern');
  const replies = { 'server/discover': answer, initialize: HELLO, 'tools/list': page('brew') };
  const { tools } = await connection.open(
    byHand(connection.tap, ({ method }) => replies[method]),
    50,
  );
  expect([connection.era, tools.length]).toEqual(['legacy', 1]);
  expect(sentBy(connection, 'client').map(({ method }) => method)).toEqual([
    'server/discover',
    'initialize',
    'notifications/initialized',
    'tools/list',
  ]);
});

test.each([
  ['every page is read', { '': page('a', 'x'), x: page('b', 'y'), y: page('c') }, undefined],
  [
    'a cursor that repeats is stopped and reported',
    { '': page('a', 'x'), x: page('b', 'y'), y: page('c', 'y') },
    en.host.cursorRepeats('tools/list'),
  ],
])('%s', async (_name, pages, trouble) => {
  const connection = newConnection('legacy');
  const { tools, reads } = await connection.open(
    byHand(connection.tap, ({ method, params }) =>
      method === 'initialize' ? HELLO : pages[params?.cursor ?? ''],
    ),
  );
  expect([tools.map(({ name }) => name), reads.tools.trouble?.(en)]).toEqual([['a', 'b', 'c'], trouble]);
});
