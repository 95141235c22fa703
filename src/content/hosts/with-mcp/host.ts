// The same host, with MCP. It has no tools of its own: it asks a server what there is.
// Add a tool to the starter server and run this again.
import Anthropic from '@anthropic-ai/sdk';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const question = process.argv[2] ?? 'What is sqrt(144) + 10^2?';

// With 'auto' the SDK starts the server twice: first briefly, to ask which protocol it speaks.
const client = new Client({ name: 'with-mcp', version: '1.0.0' }, { versionNegotiation: { mode: 'auto' } });
await client.connect(
  new StdioClientTransport({ command: 'npx', args: ['tsx', 'servers/starter/server.ts'] }),
);

// 1. The descriptions of the tools come from the server.
const tools = (await client.listTools()).tools.map((tool) => ({
  name: tool.name,
  description: tool.description,
  input_schema: tool.inputSchema as Anthropic.Tool.InputSchema,
}));
console.log(`Tools: ${tools.map((tool) => tool.name).join(', ')}`);

// 2. Their code runs there too. The host only forwards the call.
async function runTool({ name, input }: Anthropic.ToolUseBlock) {
  const result = await client.callTool({ name, arguments: input as Record<string, unknown> });
  const texts = result.content.map((block) => (block.type === 'text' ? block.text : `[${block.type}]`));
  return { content: texts.join('\n'), is_error: result.isError };
}

// 3. The loop: ask the model, run the tools that it asks for, and ask again.
const anthropic = new Anthropic(); // Reads ANTHROPIC_API_KEY. In the page, the chosen model answers.
const messages: Anthropic.MessageParam[] = [{ role: 'user', content: question }];
console.log(`Question: ${question}`);

for (let round = 0; round < 10; round++) {
  const reply = await anthropic.messages.create({
    model: 'claude-haiku-5-5',
    max_tokens: 4096,
    tools,
    messages,
  });
  const results: Anthropic.ToolResultBlockParam[] = [];
  for (const block of reply.content) {
    if (block.type === 'text') console.log(`Answer: ${block.text}`);
    if (block.type === 'tool_use' && reply.stop_reason === 'tool_use') {
      console.log(`Calling ${block.name} ${JSON.stringify(block.input)}`);
      results.push({ type: 'tool_result', tool_use_id: block.id, ...(await runTool(block)) });
    }
  }
  if (results.length === 0) break;
  messages.push({ role: 'assistant', content: reply.content }, { role: 'user', content: results });
}

await client.close(); // This ends the server's process too.
