import { InMemoryTransport } from '@modelcontextprotocol/client';
import * as v1 from '@modelcontextprotocol/sdk/server/mcp.js';
import * as v2 from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { record } from './fixtures/record';
import { INFO, rulesOf } from './fixtures/talk';

const SAID = { content: [{ type: 'text', text: 'ready' }] };
const description = 'Brew tea.';
const cups = { cups: z.number() };

/** What is found when a client lists a learner's server and then uses it. */
async function found(sdk, era, register, act = () => {}) {
  const create = () => {
    const server = new sdk.McpServer(INFO);
    register(server);
    return server;
  };
  const [near, far] = InMemoryTransport.createLinkedPair();
  if (sdk === v1) await create().connect(far);
  else serveStdio(create, { transport: far });
  const { client, events } = await record(near, era);
  await (client.getServerCapabilities().tools ? client.listTools() : client.listResourceTemplates());
  await Promise.allSettled([Promise.resolve(act(client))]);
  return rulesOf(events);
}

const tool =
  (config, handler = () => SAID) =>
  (server) =>
    server.registerTool('brew', { description, ...config }, handler);
const brew =
  (given = { cups: 2 }) =>
  (client) =>
    client.callTool({ name: 'brew', arguments: given });

describe.each([
  ['v1', v1, 'modern'],
  ['v2', v2, 'legacy'],
  ['v2', v2, 'modern'],
])('on SDK %s, %#', (_, sdk, era) => {
  test('a sound tool raises nothing, even when it is called wrongly', async () => {
    expect(await found(sdk, era, tool({ inputSchema: cups }), brew({ cups: 'lots' }))).toEqual([]);
    expect(
      await found(sdk, era, tool({ inputSchema: z.object(cups) }), (client) =>
        client.callTool({ name: 'other' }),
      ),
    ).toEqual([]);
    expect(await found(sdk, era, tool({ inputSchema: z.strictObject({}) }))).toEqual([]);
  });

  test('a tool that ends up with no parameters gets a hint', async () => {
    expect(await found(sdk, era, tool({ inputSchema: {} }))).toEqual(['no-parameters']);
    expect(await found(sdk, era, tool({ parameters: cups }), brew())).toContain('arguments-unused');
    const union = tool({ inputSchema: z.union([z.object(cups), z.object({ pot: z.boolean() })]) });
    expect(await found(sdk, era, union)).toEqual([sdk === v1 ? 'no-parameters' : 'claude-schema-root']);
  });

  test.each([{ cups: 2 }, 'ready', undefined])(
    'a handler that returns %j has its missing content pointed out',
    async (returned) => {
      expect(
        await found(
          sdk,
          era,
          tool({ inputSchema: cups }, () => returned),
          brew(),
        ),
      ).toEqual(['handler-result']);
    },
  );

  test.each([SAID, { ...SAID, structuredContent: { cups: 'two' } }])(
    '%j breaks the promise of an outputSchema',
    async (returned) => {
      expect(
        await found(
          sdk,
          era,
          tool({ inputSchema: cups, outputSchema: cups }, () => returned),
          brew(),
        ),
      ).toEqual(['output-refused']);
    },
  );

  test.each([
    ['tea://notes/{path}', 'tea://notes/green/sencha', ['template-separator']],
    ['tea://notes/{path}', 'tea://notes/a,b', ['template-separator']],
    ['tea://notes/{path}', 'tea://notes/', ['template-empty']],
    ['tea://menu{?size,milk}', 'tea://menu?milk=oat', ['template-query']],
    ['tea://menu{?size,milk}', 'tea://menu?milk=oat&size=s', ['template-query']],
    ['tea://menu{?size,milk}', 'tea://menus', []],
  ])('%s read as %s gives %j', async (template, uri, rules) => {
    const register = (server) =>
      server.registerResource('r', new sdk.ResourceTemplate(template, { list: undefined }), {}, () => ({
        contents: [],
      }));
    expect(await found(sdk, era, register, (client) => client.readResource({ uri }))).toEqual(rules);
  });
});

test('the cures for a missed template work', () => {
  for (const uri of ['tea://notes/green/sencha', 'tea://notes/a,b'])
    expect(new v2.UriTemplate('tea://notes/{+path}').match(uri)).not.toBeNull();
  expect(new v2.UriTemplate('tea://notes/{path}').match('tea://notes/green%2Fsencha')).not.toBeNull();
});

test('v1 takes a schema with no zod in it for annotations', async () => {
  expect(
    await found(v1, 'legacy', (server) => server.tool('brew', description, { cups: 'number' }, () => SAID)),
  ).toEqual(['schema-as-annotations']);
});
