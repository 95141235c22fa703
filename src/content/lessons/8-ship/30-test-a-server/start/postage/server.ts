import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const bug = process.argv[2];

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'postage', version: '1.0.0' });

  server.registerTool(
    'postage',
    {
      description: 'Postage is 5 dollars, and 0 for orders of 30 or more.',
      inputSchema: z.object({ dollars: z.number() }),
    },
    ({ dollars }) => {
      if (dollars < 0) {
        return {
          ...say('An order cannot be negative.'),
          isError: bug !== 'silent',
        };
      }
      const isFree = bug === 'edge' ? dollars > 30 : dollars >= 30;
      return say(isFree ? '0' : '5');
    },
  );

  return server;
});
