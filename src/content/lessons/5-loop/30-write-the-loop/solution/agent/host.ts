import Anthropic from '@anthropic-ai/sdk';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const question = process.argv[2] ?? 'What is sqrt(144) + 10^2?';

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

// From MCP to the model: nearly the same, but for the spelling.
const tools = (await client.listTools()).tools.map((tool) => ({
  name: tool.name,
  description: tool.description,
  input_schema: tool.inputSchema as Anthropic.Tool.InputSchema,
}));

// From a tool_use to a tools/call, and back to a tool_result.
async function run(use: Anthropic.ToolUseBlock) {
  const result = await client.callTool({
    name: use.name,
    arguments: use.input as Record<string, unknown>,
  });
  return {
    type: 'tool_result' as const,
    tool_use_id: use.id,
    content: result.content.filter((block) => block.type === 'text'),
    is_error: result.isError,
  };
}

const anthropic = new Anthropic();
const messages: Anthropic.MessageParam[] = [
  { role: 'user', content: question },
];

for (let round = 0; round < 10; round++) {
  const reply = await anthropic.messages.create({
    model: 'claude-haiku-5-5',
    max_tokens: 4096,
    tools,
    messages,
  });
  console.log(JSON.stringify(reply.content));
  const uses = reply.content.filter((block) => block.type === 'tool_use');

  if (reply.stop_reason !== 'tool_use') break;
  messages.push({ role: 'assistant', content: reply.content });
  const results = await Promise.all(uses.map(run));
  messages.push({ role: 'user', content: results });
}

await client.close();
