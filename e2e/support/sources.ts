/** A server with one tool for each of these expressions, which answers with its value. */
export function serverWith(tools: Record<string, string>) {
  const registrations = Object.entries(tools).map(
    ([name, value]) =>
      `server.registerTool('${name}', {}, async () => ({ content: [{ type: 'text', text: String(${value}) }] }));`,
  );
  return `
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
serveStdio(() => {
  const server = new McpServer({ name: 'tea', version: '1.0.0' });
  ${registrations.join('\n  ')}
  return server;
});`;
}
