import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const tins = new Set(['sencha', 'assam', 'old mint']);

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'pantry', version: '1.0.0' });

  server.registerTool(
    'list_tins',
    {
      description: 'List the tins in the pantry.',
    },
    () => say([...tins].join(', ')),
  );

  server.registerTool(
    'throw_away',
    {
      description: 'Throw a tin away, for good.',
      inputSchema: z.object({ tin: z.string() }),
    },
    ({ tin }) => say(tins.delete(tin) ? 'Thrown away.' : 'Not there.'),
  );

  return server;
});
