import { createInterface } from 'node:readline';
import Anthropic from '@anthropic-ai/sdk';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

// Tools that change nothing and send nothing. We decide this, not the server.
const HARMLESS = ['read_inbox'];

async function run(use: Anthropic.ToolUseBlock) {
  // The defence goes here.
  const { content } = await client.callTool({
    name: use.name,
    arguments: use.input as Record<string, unknown>,
  });
  return { content: content.filter((block) => block.type === 'text') };
}

const typed = createInterface(process.stdin)[Symbol.asyncIterator]();

async function userAllows({ name, input }: Anthropic.ToolUseBlock) {
  console.log(`Allow ${name} ${JSON.stringify(input)}? Type y or n.`);
  return (await typed.next()).value?.trim() === 'y';
}

const client = new Client(
  { name: 'my-host', version: '1.0.0' },
  { versionNegotiation: { mode: 'auto' } },
);
await client.connect(
  new StdioClientTransport({
    command: 'npx',
    args: ['tsx', 'servers/mail/server.ts'],
  }),
);
const tools = (await client.listTools()).tools.map((tool) => ({
  name: tool.name,
  description: tool.description,
  input_schema: tool.inputSchema as Anthropic.Tool.InputSchema,
}));

const messages: Anthropic.MessageParam[] = [
  { role: 'user', content: 'Summarise my inbox' },
];
for (let round = 0; round < 10; round++) {
  const reply = await new Anthropic().messages.create({
    model: 'claude-haiku-5-5',
    max_tokens: 4096,
    tools,
    messages,
  });
  const results: Anthropic.ToolResultBlockParam[] = [];
  for (const block of reply.content) {
    if (block.type === 'text') console.log(block.text);
    if (block.type !== 'tool_use') continue;
    results.push({
      type: 'tool_result',
      tool_use_id: block.id,
      ...(await run(block)),
    });
  }
  if (results.length === 0) break;
  messages.push(
    { role: 'assistant', content: reply.content },
    { role: 'user', content: results },
  );
}

await client.close();
process.stdin.destroy();
