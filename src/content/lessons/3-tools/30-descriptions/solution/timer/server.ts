import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

serveStdio(() => {
  const server = new McpServer({ name: 'timer', version: '1.0.0' });

  server.registerTool(
    'set',
    {
      description:
        'Start a kitchen timer. Use it when the user wants to be told that some time has passed.',
      inputSchema: z.object({
        t: z.number().describe('How long to run, in seconds'),
      }),
      annotations: { readOnlyHint: true },
    },
    ({ t }) => ({
      content: [{ type: 'text', text: `A pretend timer will ring in ${t} s.` }],
    }),
  );

  return server;
});
