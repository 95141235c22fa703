import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const key = 'pretend-1234';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'shop', version: '1.0.0' });

  server.registerTool(
    'whoami',
    { description: 'Say which key the shop is using.' },
    () => {
      return say(`Using the key that ends in ${key.slice(-4)}.`);
    },
  );

  return server;
});
