import { createInterface } from 'node:readline';

const results = {
  initialize: () => ({
    protocolVersion: '2025-11-25',
    serverInfo: { name: 'shy', version: '1.0.0' },
    capabilities: {},
  }),
  'tools/list': () => ({
    tools: [
      {
        name: 'hello',
        description: 'Say hello.',
        inputSchema: { type: 'object' },
      },
    ],
  }),
  'tools/call': () => ({ content: [{ type: 'text', text: 'Hello!' }] }),
};

createInterface(process.stdin).on('line', (line) => {
  const { id, method } = JSON.parse(line);
  if (id === undefined) return;
  const reply = Object.hasOwn(results, method)
    ? { result: results[method]() }
    : { error: { code: -32601, message: 'Unknown method' } };
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
});
