import Anthropic from '@anthropic-ai/sdk';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const question =
  process.argv[2] ?? 'Compare the weather of Tokyo, Mumbai and New York';
const client = new Client(
  { name: 'my-host', version: '1.0.0' },
  { versionNegotiation: { mode: 'auto' } },
);
await client.connect(
  new StdioClientTransport({
    command: 'npx',
    args: ['tsx', 'servers/starter/server.ts'],
  }),
);
const tools = (await client.listTools()).tools.map((tool) => ({
  name: tool.name,
  input_schema: tool.inputSchema as Anthropic.Tool.InputSchema,
}));

const messages: Anthropic.MessageParam[] = [
  { role: 'user', content: question },
];
const ask = () =>
  new Anthropic().messages.create({
    model: 'claude-haiku-5-5',
    max_tokens: 4096,
    tools,
    messages,
  });

const reply = await ask();
const results: Anthropic.ToolResultBlockParam[] = [];
for (const block of reply.content) {
  if (block.type !== 'tool_use') continue;
  const { content } = await client.callTool({
    name: block.name,
    arguments: block.input as Record<string, unknown>,
  });
  results.push({
    type: 'tool_result',
    tool_use_id: block.id,
    content: content.filter((part) => part.type === 'text'),
  });
  break;
}
messages.push(
  { role: 'assistant', content: reply.content },
  { role: 'user', content: results },
);

console.log((await ask()).content);
await client.close();
