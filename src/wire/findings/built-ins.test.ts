import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, test } from 'vitest';
import { emptyFolder, ERAS, watch } from '@/content/tests/fixtures/under-node';
import { bodyOf } from '../entry';
import { hasSchemas, oracle } from './fixtures/official';
import { record } from './fixtures/record';
import { alarmsOf, entriesOf, KEY, rulesOf } from './fixtures/talk';

const CONTENT = new URL('../../content/', import.meta.url);
// The diary needs a sign-in, so it has no stdio.
const FOLDERS = [
  ...readdirSync(new URL('servers', CONTENT))
    .filter((name) => name !== 'diary')
    .map((name) => `servers/${name}`),
  'templates/no-sdk',
  'templates/v1-sdk',
];
const SAMPLES = { string: 'Barcelona', number: 2, integer: 2, boolean: true, array: [], object: {} };

function start(folder) {
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  const args = ['--import', tsx, fileURLToPath(new URL(`${folder}/server.ts`, CONTENT))];
  return new StdioClientTransport({ command: process.execPath, args, cwd: emptyFolder(), stderr: 'ignore' });
}

const valuesFor = (fields) =>
  Object.fromEntries(fields.map(([name, { type }]) => [name, SAMPLES[type ?? 'string']]));

/** Uses everything that a server lists, several things at a time. Refusals are traffic too. */
async function useAll(client) {
  const offers = client.getServerCapabilities();
  const { tools } = await client.listTools();
  const { resources } = offers.resources ? await client.listResources() : { resources: [] };
  const { prompts } = offers.prompts ? await client.listPrompts() : { prompts: [] };
  if (offers.resources?.subscribe)
    await watch(
      client,
      client.getProtocolEra(),
      resources.slice(-1).map(({ uri }) => uri),
    );
  const _meta = client.getProtocolEra() === 'modern' ? { [`${KEY}logLevel`]: 'debug' } : undefined;
  await Promise.allSettled([
    ...tools.map(({ name, inputSchema }) =>
      client.callTool(
        { name, arguments: valuesFor(Object.entries(inputSchema.properties ?? {})), _meta },
        { onprogress() {} },
      ),
    ),
    client.callTool({ name: 'no_such_tool' }),
    ...resources.map(({ uri }) => client.readResource({ uri })),
    ...prompts.map(({ name, arguments: blanks = [] }) =>
      client.getPrompt({ name, arguments: valuesFor(blanks.map((blank) => [blank.name, {}])) }),
    ),
  ]);
  if (!tools.some(({ name }) => name === 'count_slowly')) return;
  const stop = new AbortController();
  const counting = { name: 'count_slowly', arguments: { steps: 50, pauseMs: 0 } };
  await client.callTool(counting, { signal: stop.signal, onprogress: () => stop.abort() }).catch(() => {});
  await client.callTool({ name: 'toggle_bonus' });
}

describe.each(ERAS)('%s', (era) => {
  test.each(FOLDERS)('%s raises nothing, and no alarm from wherever its trace starts', async (folder) => {
    const { client, events } = await record(start(folder), era);
    await useAll(client);
    expect(events.length).toBeGreaterThan(6);
    expect(alarmsOf(events)).toEqual([]);
    expect(rulesOf(events)).toEqual([]);
    expect(
      events.flatMap((_, cut) => alarmsOf(events.slice(cut)).map((alarm) => `from ${cut}: ${alarm}`)),
    ).toEqual([]);
  });

  test.skipIf(!hasSchemas).each(['servers/starter', 'servers/everything'])(
    'every message of %s fits the official schema',
    async (folder) => {
      const { client, events } = await record(start(folder), era);
      await useAll(client);
      const fits = oracle(era);
      const messages = entriesOf(events).filter(({ event }) => event.kind === 'mcp');
      expect(messages.length).toBeGreaterThan(15);
      expect(
        messages.filter((entry) => !fits(entry.method, bodyOf(entry))).map(({ event }) => event.raw),
      ).toEqual([]);
    },
  );
});
