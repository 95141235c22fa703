// Starts the server as a host would, and talks to it with the SDK's client.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const start = fileURLToPath(new URL('start.mjs', import.meta.url));
const project = JSON.parse(readFileSync(new URL('project.json', import.meta.url), 'utf8'));
const client = new Client(
  { name: 'test', version: '1.0.0' },
  { versionNegotiation: { mode: 'auto', probe: { timeoutMs: 10_000 } } },
);
let httpServer;
let address;

async function openTransport() {
  if (project.transport === 'stdio') {
    return new StdioClientTransport({ command: process.execPath, args: [start], env: process.env });
  }
  const env = { ...process.env, PORT: '0' };
  httpServer = spawn(process.execPath, [start], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  for await (const line of createInterface(httpServer.stdout)) {
    address = /^Listening on (\S+)/.exec(line)?.[1];
    if (address) return new StreamableHTTPClientTransport(new URL(address));
  }
  throw new Error('The server ended before it listened.');
}

process.on('exit', () => httpServer?.kill());
after(async () => {
  await client.close();
  httpServer?.kill();
});

const isOpen = await client.connect(await openTransport()).then(
  () => true,
  (error) => (error.code === 'CLIENT_HTTP_AUTHENTICATION' ? false : Promise.reject(error)),
);

void test('a protected server tells a client with no token how to get one', { skip: isOpen }, async () => {
  const { headers } = await fetch(address, { method: 'POST' });
  assert.match(headers.get('www-authenticate'), /^Bearer/);
});

void test(
  'the server lists what it says that it has, each under a name of its own',
  { skip: !isOpen },
  async () => {
    const { tools, prompts, resources } = client.getServerCapabilities();
    const lists = [
      tools && (await client.listTools()).tools.map((tool) => tool.name),
      prompts && (await client.listPrompts()).prompts.map((prompt) => prompt.name),
      resources && (await client.listResources()).resources.map((resource) => resource.uri),
    ];
    for (const names of lists.filter(Boolean)) assert.deepEqual(names, [...new Set(names)]);
  },
);

// Add a test for each tool, like this:
//
// test('greet greets', async () => {
//   const result = await client.callTool({ name: 'greet', arguments: { name: 'Ada' } });
//   assert.deepEqual(result.content, [{ type: 'text', text: 'Hello, Ada!' }]);
// });
