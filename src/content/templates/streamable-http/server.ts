// This server reads no stdin. It exports a handler that turns an HTTP request into a response.
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';

// The function runs once per request, so keep anything that must last outside it.
export default createMcpHandler(() => {
  const server = new McpServer({ name: 'over-http', version: '1.0.0' });

  server.registerTool(
    'add',
    {
      description: 'Add two numbers.',
      inputSchema: z.object({ a: z.number(), b: z.number() }),
      annotations: { readOnlyHint: true },
    },
    ({ a, b }) => ({ content: [{ type: 'text', text: String(a + b) }] }),
  );

  return server;
});
