import {
  McpServer,
  ResourceNotFoundError,
  ResourceTemplate,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const guides = new Map([
  ['sencha', '70°C for 1 minute'],
  ['assam', '100°C for 4 minutes'],
  ['earl grey', '95°C for 3 minutes'],
  ['龙井', '80°C for 2 minutes'],
]);

serveStdio(() => {
  const server = new McpServer({ name: 'library', version: '1.0.0' });

  server.registerResource(
    'guide',
    new ResourceTemplate('tea://guides/{tea}', { list: undefined }),
    { description: 'How to brew one tea' },
    (uri, { tea }) => {
      const text = guides.get(decodeURIComponent(String(tea)));
      if (!text) throw new ResourceNotFoundError(uri.href);
      return { contents: [{ uri: uri.href, text }] };
    },
  );

  return server;
});
