// Every feature of the protocol, one small example each. Switch the protocol version and
// repeat a call: the code stays the same, and the messages change.
import { type McpRequestContext, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { addAskingTools } from './asking.js';
import { icons } from './media.js';
import { addNotifyingTools } from './notifying.js';
import { addPrompts } from './prompts.js';
import { addResources } from './resources.js';
import { addResultTools } from './results.js';

function createServer({ era }: McpRequestContext) {
  const server = new McpServer(
    { name: 'everything', title: 'Everything', version: '1.0.0', icons },
    {
      // A host may pass this on to the model.
      instructions: 'Each tool shows one feature of MCP. None of them does any real work.',
      capabilities: { resources: { subscribe: true }, logging: {} },
      // How long a client may reuse a result. Caching hints exist from 2026-07-28.
      cacheHints: {
        'tools/list': { ttlMs: 60_000, cacheScope: 'public' },
        'prompts/list': { ttlMs: 60_000, cacheScope: 'public' },
        'resources/templates/list': { ttlMs: 60_000, cacheScope: 'public' },
      },
    },
  );

  addResultTools(server);
  addAskingTools(server);
  addPrompts(server);
  const listed = addResources(server);
  addNotifyingTools(server, era, listed);

  return server;
}

serveStdio(createServer);
