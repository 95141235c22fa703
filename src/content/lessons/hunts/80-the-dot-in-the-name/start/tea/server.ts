import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'tea', version: '1.0.0' });

  server.registerTool('tea.brew', { description: 'Brew the tea.' }, () =>
    say('Brewed.'),
  );
  server.registerTool('tea.pour_out', { description: 'Pour it out.' }, () =>
    say('Poured.'),
  );

  return server;
});
