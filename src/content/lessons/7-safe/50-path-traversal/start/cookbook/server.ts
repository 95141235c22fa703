import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const FOLDER = path.resolve('recipes');

// Invented files, on this server's own private disk.
mkdirSync('recipes/iced', { recursive: true });
writeFileSync('recipes/iced/lemon.txt', 'Tea, ice and lemon.');
writeFileSync('secret.txt', 'The pretend door code is 4711.');

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'cookbook', version: '1.0.0' });

  server.registerTool(
    'read_recipe',
    {
      description: 'Read a recipe, such as iced/lemon.txt.',
      inputSchema: z.object({ file: z.string() }),
    },
    ({ file }) => {
      const full = path.resolve(FOLDER, file);
      return say(readFileSync(full, 'utf8'));
    },
  );

  return server;
});
