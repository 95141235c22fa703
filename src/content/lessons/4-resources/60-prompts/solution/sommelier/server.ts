import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

serveStdio(() => {
  const server = new McpServer({ name: 'sommelier', version: '1.0.0' });

  server.registerPrompt(
    'tasting_note',
    {
      description: 'Describe a tea as a taster would',
      argsSchema: z.object({ tea: z.string() }),
    },
    ({ tea }) => {
      const text = `Describe ${tea} in three lines: scent, taste, finish.`;
      return { messages: [{ role: 'user', content: { type: 'text', text } }] };
    },
  );

  server.registerPrompt(
    'pairing',
    {
      description: 'Find a tea for a dish',
      argsSchema: z.object({ dish: z.string() }),
    },
    ({ dish }) => {
      const text = `Which tea goes with ${dish}? Name one, and say why.`;
      return { messages: [{ role: 'user', content: { type: 'text', text } }] };
    },
  );

  return server;
});
