import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

serveStdio(() => {
  const server = new McpServer({ name: 'my-server', version: '1.0.0' });

  // The model reads the description and the schema to decide when and how to call this.
  server.registerTool(
    'greet',
    {
      description: 'Greet someone by name.',
      inputSchema: z.object({ name: z.string().describe('Who to greet') }),
      annotations: { readOnlyHint: true },
    },
    ({ name }) => ({ content: [{ type: 'text', text: `Hello, ${name}!` }] }),
  );

  return server;
});
