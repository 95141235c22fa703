import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const ORDERS = 'tea://orders';
let orders = 0;

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer(
    { name: 'counter', version: '1.0.0' },
    { capabilities: { resources: { subscribe: true } } },
  );

  server.registerResource('orders', ORDERS, {}, (uri) => ({
    contents: [{ uri: uri.href, text: `${orders} so far` }],
  }));

  const order = server.registerTool(
    'order',
    { description: 'Order a cup.' },
    async () => {
      orders += 1;
      return say('Coming up.');
    },
  );

  server.registerTool(
    'close_shop',
    { description: 'Stop taking orders.' },
    () => {
      order.disable(); // The SDK announces this by itself.
      return say('Closed.');
    },
  );

  return server;
});
