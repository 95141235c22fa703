import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';
import { page } from './page.ts';

const PAGE = 'ui://gauge/page.html';
const mimeType = 'text/html;profile=mcp-app';
const DEGREES = { sencha: 70, oolong: 90, assam: 100 };

serveStdio(() => {
  const server = new McpServer({ name: 'gauge', version: '1.0.0' });

  server.registerResource('page', PAGE, { mimeType }, () => ({
    contents: [{ uri: PAGE, mimeType, text: page }],
  }));

  server.registerTool(
    'water_for',
    {
      description: 'How hot the water should be for a tea.',
      inputSchema: z.object({ tea: z.enum(['sencha', 'oolong', 'assam']) }),
      _meta: { ui: { resourceUri: PAGE } },
    },
    ({ tea }) => {
      const degrees = DEGREES[tea];
      return {
        content: [{ type: 'text', text: `${degrees}°C` }],
        structuredContent: { degrees },
      };
    },
  );

  return server;
});
