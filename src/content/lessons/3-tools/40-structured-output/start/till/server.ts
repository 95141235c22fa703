import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

serveStdio(() => {
  const server = new McpServer({ name: 'till', version: '1.0.0' });

  server.registerTool(
    'split_bill',
    {
      description: 'Add a 10% tip to a bill, and split it.',
      inputSchema: z.object({ total: z.number(), people: z.int().min(1) }),
    },
    ({ total, people }) => {
      const tip = total / 10;
      const each = (total + tip) / people;
      return {
        content: [{ type: 'text', text: `Tip ${tip}, so ${each} each.` }],
      };
    },
  );

  return server;
});
