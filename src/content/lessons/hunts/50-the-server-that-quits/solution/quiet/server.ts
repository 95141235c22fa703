import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

function createServer() {
  const server = new McpServer({ name: 'quiet', version: '1.0.0' });
  server.registerTool('ping', { description: 'Say pong.' }, () => ({
    content: [{ type: 'text', text: 'pong' }],
  }));
  return server;
}

serveStdio(createServer);
console.error('The server is running.');
