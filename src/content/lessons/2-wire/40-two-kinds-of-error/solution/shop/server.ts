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
      if (price === undefined) {
        const known = [...prices.keys()].join(', ');
        const text = `We have no ${tea}. Try one of: ${known}.`;
        return { isError: true, content: [{ type: 'text', text }] };
      }
      return { content: [{ type: 'text', text: `It costs $${price}.` }] };
    },
  );

  return server;
});
