import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const API = 'https://api.weather.example/v1/current';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'sky', version: '1.0.0' });

  server.registerTool(
    'current_weather',
    {
      description: 'Get sample weather for a city. The data is invented.',
      inputSchema: z.object({ city: z.string() }),
    },
    async ({ city }) => {
      const response = await fetch(`${API}?city=${city}`);
      const data = await response.json();
      return say(`${data.city}: ${data.temperatureC}°C, ${data.condition}`);
    },
  );

  return server;
});
