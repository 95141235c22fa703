import {
  completable,
  McpServer,
  ResourceNotFoundError,
  ResourceTemplate,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const glossary = new Map([
  ['host', 'The application that the user works in.'],
  ['client', 'The part of a host that talks to one server.'],
  ['server', 'A program that offers tools, resources and prompts.'],
]);

const completeTerm = (typed: string) => [...glossary.keys()].filter((term) => term.startsWith(typed));

serveStdio(() => {
  const server = new McpServer({ name: 'glossary', version: '1.0.0' });

  // A resource is data at a URI. The application decides when to read it.
  server.registerResource('index', 'glossary://index', { description: 'Every term' }, (uri) => ({
    contents: [{ uri: uri.href, mimeType: 'text/plain', text: [...glossary.keys()].join('\n') }],
  }));

  // A template stands for many URIs.
  server.registerResource(
    'term',
    new ResourceTemplate('glossary://terms/{term}', { list: undefined, complete: { term: completeTerm } }),
    { description: 'What one term means' },
    (uri, { term }) => {
      const text = glossary.get(decodeURIComponent(String(term)));
      if (text === undefined) throw new ResourceNotFoundError(uri.href);
      return { contents: [{ uri: uri.href, mimeType: 'text/plain', text }] };
    },
  );

  // A prompt is a message with blanks. The user decides when to run it.
  server.registerPrompt(
    'quiz',
    {
      description: 'Get quizzed on a term',
      argsSchema: z.object({ term: completable(z.string(), completeTerm) }),
    },
    ({ term }) => ({
      messages: [
        { role: 'user', content: { type: 'text', text: `Quiz me on what "${term}" means in MCP.` } },
      ],
    }),
  );

  return server;
});
