import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'steeper', version: '1.0.0' });

  server.registerTool(
    'steep',
    {
      description: 'Steep the tea.',
      inputSchema: z.object({ minutes: z.int().min(1).max(9) }),
    },
    ({ minutes }) => {
      for (let minute = 0; minute < minutes; minute++) {
        process.stdout.write('.');
      }
      return say(`Steeped for ${minutes} minutes.`);
    },
  );

  return server;
});
