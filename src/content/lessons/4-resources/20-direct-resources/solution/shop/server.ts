import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const menu = { sencha: 4, oolong: 5, assam: 3 };

serveStdio(() => {
  const server = new McpServer({ name: 'shop', version: '1.0.0' });

  server.registerResource(
    'hours',
    'tea://hours',
    { description: 'When the shop is open', mimeType: 'text/plain' },
    (uri) => ({ contents: [{ uri: uri.href, text: 'Every day, 9 to 6.' }] }),
  );

  server.registerResource(
    'menu',
    'tea://menu',
    { description: 'Prices by tea', mimeType: 'application/json' },
    (uri) => ({ contents: [{ uri: uri.href, text: JSON.stringify(menu) }] }),
  );

  return server;
});
