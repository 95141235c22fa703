// A chat in the terminal. It reads one question a line, and remembers the conversation.
// Its argument, if it has one, is the server to start.
import { createInterface } from 'node:readline';
import Anthropic from '@anthropic-ai/sdk';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const serverFile = process.argv[2] ?? 'servers/starter/server.ts';
const client = new Client(
  { name: 'interactive-client', version: '1.0.0' },
  { versionNegotiation: { mode: 'auto' } },
);
await client.connect(new StdioClientTransport({ command: 'npx', args: ['tsx', serverFile] }));

const listed = await client.listTools();
const tools = listed.tools.map(({ name, description, inputSchema }) => ({
  name,
  description,
  input_schema: inputSchema as Anthropic.Tool.InputSchema,
}));

const anthropic = new Anthropic(); // Reads ANTHROPIC_API_KEY. In the page, the chosen model answers.
let history: Anthropic.MessageParam[] = [];

async function forward({ id, name, input }: Anthropic.ToolUseBlock): Promise<Anthropic.ToolResultBlockParam> {
  console.log(`[${name} ${JSON.stringify(input)}]`);
  const { content, isError } = await client.callTool({ name, arguments: input as Record<string, unknown> });
  const text = content.map((block) => (block.type === 'text' ? block.text : `[${block.type}]`)).join('\n');
  return { type: 'tool_result', tool_use_id: id, content: text, is_error: isError };
}

// History changes only once a question is answered, so a failure does not spoil the next one.
async function answer(question: string) {
  const messages: Anthropic.MessageParam[] = [...history, { role: 'user', content: question }];
  for (let round = 0; round < 10; round++) {
    const stream = anthropic.messages.stream({
      model: 'claude-haiku-5-5',
      max_tokens: 4096,
      tools,
      messages,
    });
    stream.on('text', (text) => process.stdout.write(text));
    stream.on('contentBlock', (block) => block.type === 'text' && console.log());
    const { content, stop_reason } = await stream.finalMessage();
    messages.push({ role: 'assistant', content });
    if (stop_reason === 'end_turn' && content.length > 0) history = messages;
    if (stop_reason !== 'tool_use') return;

    // The model may ask for several tools at once. All the results go back in one message.
    const calls = content.filter((block) => block.type === 'tool_use');
    messages.push({ role: 'user', content: await Promise.all(calls.map(forward)) });
  }
  console.error('No answer after ten rounds of tool calls.');
}

console.log(`Connected. Tools: ${tools.map((tool) => tool.name).join(', ')}`);
process.stdout.write('Ask a question, or type quit.\n> ');

for await (const line of createInterface({ input: process.stdin })) {
  if (line.trim() === 'quit') break;
  if (line.trim()) await answer(line).catch((error: Error) => console.error(error.message));
  process.stdout.write('> ');
}

process.stdin.destroy();
await client.close();
