import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

serveStdio(() => {
  const server = new McpServer({ name: 'timer', version: '1.0.0' });

  server.registerTool(
    'set',
    {
      description: 'Sets it.',
      inputSchema: z.object({ t: z.number() }),
      annotations: { readOnlyHint: true },
    },
    ({ t }) => ({
      content: [{ type: 'text', text: `A pretend timer will ring in ${t} s.` }],
    }),
  );

  return server;
});
