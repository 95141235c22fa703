import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

// The bytes of a small PNG, in base64. From a file, you would get them with:
// (await readFile('swatch.png')).toString('base64')
const SWATCH =
  'iVBORw0KGgoAAAANSUhEUgAAAGAAAAAwCAIAAABhdOiYAAAAaklEQVR42u3QMQ0AIAwAsMlBCQ9ekMONkt0oQA8qdpA0qYJGnlnq7l5qjVYqBAkSJEiQIEGCBAkSJEiQIEGCBAkSJEiQIEGCBAkSJEiQIEGCBAkSJEiQIEGCBAkSJEiQIEGCBAkSJOiPoAf4IVel13JWcwAAAABJRU5ErkJggg==';

serveStdio(() => {
  const server = new McpServer({ name: 'gallery', version: '1.0.0' });

  server.registerTool(
    'show_tea',
    {
      description: 'Show what a tea looks like.',
      inputSchema: z.object({ tea: z.enum(['sencha', 'assam']) }),
    },
    ({ tea }) => ({
      content: [
        { type: 'text', text: `A sample swatch for ${tea}.` },
        // The picture and the link go here.
      ],
    }),
  );

  // What the links point to. Resources have a chapter of their own.
  for (const tea of ['sencha', 'assam']) {
    server.registerResource(tea, `tea://guides/${tea}`, {}, (uri) => ({
      contents: [{ uri: uri.href, text: `Imagine forty pages on ${tea}.` }],
    }));
  }

  return server;
});
