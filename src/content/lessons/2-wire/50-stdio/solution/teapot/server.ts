import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

serveStdio(() => {
  const server = new McpServer({ name: 'teapot', version: '1.0.0' });

  server.registerTool(
    'brew',
    {
      description: 'Brew a pot of tea.',
      inputSchema: z.object({ tea: z.string() }),
    },
    ({ tea }) => {
      console.error(`brewing ${tea}`);
      return { content: [{ type: 'text', text: `A pot of ${tea}.` }] };
    },
  );

  return server;
});
