import Anthropic from '@anthropic-ai/sdk';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const client = new Client(
  { name: 'my-host', version: '1.0.0' },
  { versionNegotiation: { mode: 'auto' } },
);
await client.connect(
  new StdioClientTransport({
    command: 'npx',
    args: ['tsx', 'servers/tea/server.ts'],
  }),
);
const listed = (await client.listTools()).tools;

// Claude's API allows only letters, digits, _ and - in a tool's name.
const forModel = (name: string) => name.replaceAll('.', '_');
const realNames = new Map(listed.map(({ name }) => [forModel(name), name]));
const forServer = (name: string) => realNames.get(name) ?? name;

const reply = await new Anthropic().messages.create({
  model: 'claude-haiku-5-5',
  max_tokens: 4096,
  messages: [{ role: 'user', content: process.argv[2] ?? 'Brew, then pour' }],
  tools: listed.map((tool) => ({
    name: forModel(tool.name),
    input_schema: tool.inputSchema as Anthropic.Tool.InputSchema,
  })),
});

for (const block of reply.content) {
  if (block.type !== 'tool_use') continue;
  console.log(await client.callTool({ name: forServer(block.name) }));
}
await client.close();
