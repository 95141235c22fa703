// An MCP App is two ordinary things: a resource that holds a web page, and a tool that names it.
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';
import { page } from './page.ts';

const PAGE_URI = 'ui://dice/table.html';
const APP_TYPE = 'text/html;profile=mcp-app';

serveStdio(() => {
  const server = new McpServer({ name: 'dice', version: '1.0.0' });

  server.registerResource('table', PAGE_URI, { mimeType: APP_TYPE }, () => ({
    contents: [{ uri: PAGE_URI, mimeType: APP_TYPE, text: page }],
  }));

  server.registerTool(
    'roll_dice',
    {
      description: 'Roll some six-sided dice.',
      inputSchema: z.object({ count: z.number().int().min(1).max(12).default(3) }),
      outputSchema: z.object({ faces: z.array(z.number()), total: z.number() }),
      annotations: { readOnlyHint: true },
      _meta: { ui: { resourceUri: PAGE_URI } },
    },
    ({ count }) => {
      const faces = Array.from({ length: count }, () => 1 + Math.floor(Math.random() * 6));
      const roll = { faces, total: faces.reduce((sum, face) => sum + face) };
      // The page draws structuredContent. The model, and hosts without apps, read the text.
      return { content: [{ type: 'text', text: JSON.stringify(roll) }], structuredContent: roll };
    },
  );

  return server;
});
