import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

serveStdio(() => {
  const server = new McpServer({ name: 'kitchen', version: '1.0.0' });

  server.registerTool(
    'cups_to_ml',
    {
      description: 'Convert US cups to millilitres.',
      inputSchema: z.object({ cups: z.number() }),
    },
    ({ cups }) => {
      const ml = cups * 236.6;
      return { content: [{ type: 'text', text: `${ml.toFixed(0)} ml` }] };
    },
  );

  server.registerTool(
    'to_celsius',
    {
      description: 'Convert degrees Fahrenheit to degrees Celsius.',
      inputSchema: z.object({ fahrenheit: z.number() }),
    },
    ({ fahrenheit }) => {
      const celsius = ((fahrenheit - 32) * 5) / 9;
      return { content: [{ type: 'text', text: `${celsius.toFixed(0)} °C` }] };
    },
  );

  return server;
});
