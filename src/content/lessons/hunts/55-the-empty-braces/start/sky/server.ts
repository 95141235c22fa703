import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

async function lookUp(city: string) {
  const query = new URLSearchParams({ city });
  const response = await fetch(
    `https://api.weather.example/v1/current?${query}`,
  );
  if (!response.ok) throw new Error(`No weather for ${city}.`);
  return response.json();
}

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'sky', version: '1.0.0' });

  server.registerTool(
    'weather',
    {
      description: 'Get invented sample weather.',
      inputSchema: z.object({ city: z.string() }),
    },
    ({ city }) => say(JSON.stringify(lookUp(city))),
  );

  return server;
});
