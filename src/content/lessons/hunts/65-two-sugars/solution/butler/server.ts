import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'butler', version: '1.0.0' });

  server.registerTool(
    'make_tea',
    {
      description: 'Make a cup of tea. Two sugars, unless told otherwise.',
      inputSchema: z.object({ sugars: z.int().min(0).optional() }),
    },
    ({ sugars }) => say(`Tea with ${sugars ?? 2} sugars.`),
  );

  return server;
});
