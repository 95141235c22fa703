import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

type Book = { id: string; title: string; pages: number };

const FILE = 'books.json';
const load = (): Book[] =>
  existsSync(FILE) ? JSON.parse(readFileSync(FILE, 'utf8')) : [];
const save = (books: Book[]) => writeFileSync(FILE, JSON.stringify(books));

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'books', version: '1.0.0' });

  server.registerTool(
    'add_book',
    {
      description: 'Add a book to the reading list. Returns its id.',
      inputSchema: z.object({
        title: z.string().min(1),
        pages: z.int().min(1),
      }),
      outputSchema: z.object({ id: z.string() }),
    },
    (book) => {
      const id = randomUUID();
      save([...load(), { id, ...book }]);
      return { ...say(JSON.stringify({ id })), structuredContent: { id } };
    },
  );

  server.registerTool(
    'finish_book',
    {
      description: 'Take a finished book off the list.',
      inputSchema: z.object({ id: z.string().describe('From add_book') }),
    },
    ({ id }) => {
      const books = load();
      const rest = books.filter((book) => book.id !== id);
      if (rest.length === books.length) throw new Error('No book has that id.');
      save(rest);
      return say('Finished.');
    },
  );

  server.registerResource(
    'unread',
    'books://unread',
    { mimeType: 'application/json' },
    (uri) => ({ contents: [{ uri: uri.href, text: JSON.stringify(load()) }] }),
  );

  server.registerPrompt(
    'what_next',
    {
      description: 'Pick the next book',
      argsSchema: z.object({ mood: z.string() }),
    },
    ({ mood }) => {
      const titles = load().map((book) => book.title);
      const text = `I feel ${mood}. Pick one of: ${titles.join(', ')}.`;
      return { messages: [{ role: 'user', content: { type: 'text', text } }] };
    },
  );

  return server;
});
