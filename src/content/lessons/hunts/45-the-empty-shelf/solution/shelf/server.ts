import {
  McpServer,
  ResourceNotFoundError,
  ResourceTemplate,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const tins = ['sencha', 'assam'];

serveStdio(() => {
  const server = new McpServer({ name: 'shelf', version: '1.0.0' });

  server.registerResource(
    'tin',
    new ResourceTemplate('tea://tins/{name}', {
      list: () => ({
        resources: tins.map((name) => ({ name, uri: `tea://tins/${name}` })),
      }),
    }),
    { description: 'The label of a tin' },
    (uri, { name }) => {
      if (!tins.includes(String(name)))
        throw new ResourceNotFoundError(uri.href);
      return { contents: [{ uri: uri.href, text: `Finest ${String(name)}` }] };
    },
  );

  return server;
});
