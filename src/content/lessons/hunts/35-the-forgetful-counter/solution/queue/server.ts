import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';

let tickets = 0;

export default createMcpHandler(() => {
  const server = new McpServer({ name: 'queue', version: '1.0.0' });

  server.registerTool(
    'next_ticket',
    { description: 'Take a number in the queue.' },
    () => ({ content: [{ type: 'text', text: `Number ${++tickets}` }] }),
  );

  return server;
});
