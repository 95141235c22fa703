import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

serveStdio(() => {
  const server = new McpServer({ name: 'cafe', version: '1.0.0' });

  server.registerTool(
    'order',
    {
      description: 'Order cups of tea.',
      inputSchema: z.object({
        size: z.enum(['small', 'large']),
        cups: z.int().min(1).max(6).default(1),
      }),
    },
    ({ size, cups }) => ({
      content: [{ type: 'text', text: `Ordered ${cups} × ${size}.` }],
    }),
  );

  return server;
});
