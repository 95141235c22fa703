// Server is the layer under McpServer. It routes each method to a handler and does nothing else.
import { ProtocolError, ProtocolErrorCode, Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

serveStdio(() => {
  const server = new Server({ name: 'low-level', version: '1.0.0' }, { capabilities: { tools: {} } });

  server.setRequestHandler('tools/list', () => ({
    tools: [
      {
        name: 'shout',
        description: 'Turn a text into capital letters.',
        inputSchema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
        annotations: { readOnlyHint: true },
      },
    ],
  }));

  server.setRequestHandler('tools/call', ({ params }) => {
    // An unknown tool is a protocol error.
    if (params.name !== 'shout') {
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${params.name}`);
    }
    // Nothing has checked the arguments. Bad ones are a tool error, which the model can correct.
    const text = params.arguments?.text;
    if (typeof text !== 'string') {
      return { isError: true, content: [{ type: 'text', text: '"text" must be a string.' }] };
    }
    return { content: [{ type: 'text', text: text.toUpperCase() }] };
  });

  return server;
});
