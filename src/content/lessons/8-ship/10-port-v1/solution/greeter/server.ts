import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

function createServer() {
  const server = new McpServer({ name: 'greeter', version: '1.0.0' });

  server.registerTool(
    'greet',
    {
      description: 'Greet someone.',
      inputSchema: z.object({ name: z.string() }),
    },
    ({ name }) => ({ content: [{ type: 'text', text: `Hello, ${name}!` }] }),
  );

  return server;
}

serveStdio(createServer);
