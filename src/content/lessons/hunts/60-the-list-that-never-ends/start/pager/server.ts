import { Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const all = ['a', 'b', 'c', 'd', 'e'].map((name) => ({
  name,
  uri: `tea://${name}`,
}));

serveStdio(() => {
  const server = new Server(
    { name: 'pager', version: '1.0.0' },
    { capabilities: { resources: {} } },
  );

  server.setRequestHandler('resources/list', ({ params }) => {
    const start = Number(params?.cursor ?? 0);
    const resources = all.slice(start, start + 3);
    const end = start + resources.length;
    return { resources, nextCursor: String(end) };
  });

  server.setRequestHandler('resources/templates/list', () => ({
    resourceTemplates: [],
  }));

  return server;
});
