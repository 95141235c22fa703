import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as z from 'zod';

const server = new McpServer({ name: 'greeter', version: '1.0.0' });

server.tool('greet', 'Greet someone.', { name: z.string() }, ({ name }) => ({
  content: [{ type: 'text', text: `Hello, ${name}!` }],
}));

await server.connect(new StdioServerTransport());
