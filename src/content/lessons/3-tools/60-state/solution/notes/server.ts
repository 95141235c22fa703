import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const FILE = 'notebooks.json';
const saved = existsSync(FILE) ? readFileSync(FILE, 'utf8') : '[]';
const notebooks = new Map<string, string[]>(JSON.parse(saved));

function save() {
  writeFileSync(FILE, JSON.stringify([...notebooks]));
}

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'notes', version: '1.0.0' });

  server.registerTool(
    'new_notebook',
    { description: 'Start a notebook. Returns its id, for add_note.' },
    () => {
      const id = randomUUID();
      notebooks.set(id, []);
      save();
      return say(id);
    },
  );

  server.registerTool(
    'add_note',
    {
      description: 'Add a note to a notebook. Returns all its notes.',
      inputSchema: z.object({ notebook: z.string(), note: z.string() }),
    },
    ({ notebook, note }) => {
      const notes = notebooks.get(notebook);
      if (!notes) throw new Error('No such notebook. Call new_notebook.');
      notes.push(note);
      save();
      return say(notes.join('\n'));
    },
  );

  return server;
});
