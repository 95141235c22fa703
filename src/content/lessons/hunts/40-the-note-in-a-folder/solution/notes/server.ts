import {
  McpServer,
  ResourceNotFoundError,
  ResourceTemplate,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const notes = new Map([
  ['welcome', 'Start with green.'],
  ['green/sencha', 'Grassy.'],
  ['black/india/assam', 'Malty.'],
]);

serveStdio(() => {
  const server = new McpServer({ name: 'notes', version: '1.0.0' });

  server.registerResource(
    'note',
    new ResourceTemplate('tea://notes/{+path}', { list: undefined }),
    { description: 'A tasting note' },
    (uri, { path }) => {
      const text = notes.get(decodeURIComponent(String(path)));
      if (!text) throw new ResourceNotFoundError(uri.href);
      return { contents: [{ uri: uri.href, text }] };
    },
  );

  return server;
});
