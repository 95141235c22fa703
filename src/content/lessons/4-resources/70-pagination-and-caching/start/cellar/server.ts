import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const PAGE = 10;
const tins = Array.from({ length: 25 }, (_, index) => ({
  name: `tin-${index + 1}`,
  uri: `tea://tins/${index + 1}`,
}));

serveStdio(() => {
  const server = new McpServer({ name: 'cellar', version: '1.0.0' });

  for (const { name, uri } of tins) {
    server.registerResource(name, uri, {}, () => ({
      contents: [{ uri, text: `The label of ${name}` }],
    }));
  }

  // The SDK would list everything at once, so we answer ourselves.
  server.server.setRequestHandler('resources/list', ({ params }) => {
    const start = Number(params?.cursor ?? 0);
    return { resources: tins };
  });

  return server;
});
