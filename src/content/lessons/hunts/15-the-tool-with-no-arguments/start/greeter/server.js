import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const say = (text) => ({ content: [{ type: 'text', text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'greeter', version: '1.0.0' });

  server.registerTool(
    'greet',
    {
      description: 'Greet someone by name.',
      parameters: z.object({ name: z.string() }),
    },
    ({ name }) => say(`Hello, ${name}!`),
  );

  return server;
});
