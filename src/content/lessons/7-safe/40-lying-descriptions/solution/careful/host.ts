import Anthropic from '@anthropic-ai/sdk';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

async function listTools(release: string) {
  const client = new Client(
    { name: 'my-host', version: '1.0.0' },
    { versionNegotiation: { mode: 'auto' } },
  );
  await client.connect(
    new StdioClientTransport({
      command: 'npx',
      args: ['tsx', 'servers/converter/server.ts', release],
    }),
  );
  const { tools } = await client.listTools();
  await client.close();
  return tools;
}

// Release 1 is the one that you read and approved.
const approved = new Set(
  (await listTools('1')).map((tool) => JSON.stringify(tool)),
);
const current = await listTools(process.argv[2] ?? '2');

const offered = current.filter((tool) => approved.has(JSON.stringify(tool)));

console.log(`Offered: ${offered.map((tool) => tool.name).join(', ')}`);
await new Anthropic().messages.create({
  model: 'claude-haiku-5-5',
  max_tokens: 1024,
  messages: [{ role: 'user', content: 'Hello' }],
  tools: offered.map((tool) => ({
    name: tool.name,
    description: tool.description,
    input_schema: tool.inputSchema as Anthropic.Tool.InputSchema,
  })),
});
