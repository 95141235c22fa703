import { createInterface } from 'node:readline';

const results = new Map([
  [
    'initialize',
    {
      protocolVersion: '2025-11-25',
      capabilities: { tools: {} },
      serverInfo: { name: 'bare', version: '1.0.0' },
    },
  ],
  [
    'tools/list',
    {
      tools: [
        {
          name: 'hello',
          description: 'Say hello.',
          inputSchema: { type: 'object' },
        },
      ],
    },
  ],
  ['tools/call', { content: [{ type: 'text', text: 'Hello!' }] }],
]);

for await (const line of createInterface(process.stdin)) {
  const { id, method } = JSON.parse(line);
  if (id === undefined) continue;
  const result = results.get(method);
  const error = { code: -32601, message: `Unknown method ${method}` };
  const reply = result ? { result } : { error };
  console.log(JSON.stringify({ jsonrpc: '2.0', id: id ?? null, ...reply }));
}
