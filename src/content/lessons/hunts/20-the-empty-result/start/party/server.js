import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

serveStdio(() => {
  const server = new McpServer({ name: 'party', version: '1.0.0' });

  server.registerTool(
    'cups_for',
    {
      description: 'How many cups to brew for a party.',
      inputSchema: z.object({ guests: z.int() }),
    },
    ({ guests }) => {
      const cups = guests * 2;
      return { cups };
    },
  );

  return server;
});
