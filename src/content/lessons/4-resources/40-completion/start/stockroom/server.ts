import { McpServer, ResourceTemplate } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const teas = ['assam', 'matcha', 'mate', 'oolong', 'sencha', 'silver'];

function suggest(typed: string): string[] {
  return [];
}

serveStdio(() => {
  const server = new McpServer({ name: 'stockroom', version: '1.0.0' });

  server.registerResource(
    'stock',
    new ResourceTemplate('tea://stock/{tea}', {
      list: undefined,
      complete: { tea: suggest },
    }),
    { description: 'Whether a tea is in stock' },
    (uri, { tea }) => {
      const text = teas.includes(String(tea)) ? 'In stock' : 'Not sold here';
      return { contents: [{ uri: uri.href, text }] };
    },
  );

  return server;
});
