import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const teas = ['sencha', 'matcha', 'assam'];

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'finder', version: '1.0.0' });

  server.registerTool(
    'search',
    {
      description: 'Find the teas whose name holds a word.',
      inputSchema: z.object({ word: z.string() }),
      outputSchema: z.object({ found: z.array(z.string()) }),
    },
    ({ word }) => {
      const found = teas.filter((tea) => tea.includes(word));
      if (found.length === 0) return say('Nothing was found.');
      return {
        ...say(JSON.stringify({ found })),
        structuredContent: { found },
      };
    },
  );

  return server;
});
