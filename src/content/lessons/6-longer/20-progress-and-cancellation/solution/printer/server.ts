import { setTimeout as sleep } from 'node:timers/promises';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'printer', version: '1.0.0' });

  server.registerTool(
    'print_labels',
    {
      description: 'Print labels for tins, slowly.',
      inputSchema: z.object({ count: z.int().min(1).max(100) }),
    },
    async ({ count }, { mcpReq }) => {
      const progressToken = mcpReq._meta?.progressToken;

      for (let done = 1; done <= count; done++) {
        await sleep(100);
        if (mcpReq.signal.aborted) break;
        console.error(`label ${done}`);
        if (progressToken !== undefined) {
          await mcpReq.notify({
            method: 'notifications/progress',
            params: { progressToken, progress: done, total: count },
          });
        }
      }
      return say('Printed.');
    },
  );

  return server;
});
