// Version 1 of the SDK speaks protocol versions up to 2025-11-25.
// Watch the client try server/discover, then fall back to initialize.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as z from 'zod';

const server = new McpServer({ name: 'on-v1', version: '1.0.0' });

server.registerTool(
  'to_fahrenheit',
  {
    description: 'Convert a temperature from Celsius to Fahrenheit.',
    inputSchema: { celsius: z.number() },
    annotations: { readOnlyHint: true },
  },
  ({ celsius }) => ({ content: [{ type: 'text', text: String((celsius * 9) / 5 + 32) }] }),
);

await server.connect(new StdioServerTransport());
