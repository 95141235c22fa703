import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const prices = new Map([
  ['sencha', 4],
  ['oolong', 5],
  ['assam', 3],
]);

serveStdio(() => {
  const server = new McpServer({ name: 'shop', version: '1.0.0' });

  server.registerTool(
    'get_price',
    {
      description: 'Get the price of a pot of tea.',
      inputSchema: z.object({ tea: z.string() }),
    },
    ({ tea }) => {
      const price = prices.get(tea);
      return { content: [{ type: 'text', text: `It costs $${price}.` }] };
    },
  );

  return server;
});
