// A host with no MCP. It describes its own tools to the model, and runs them itself.
// Another application that wants these tools has to copy them.
import Anthropic from '@anthropic-ai/sdk';
import { Parser } from 'expr-eval-fork';

const question = process.argv[2] ?? 'What is sqrt(144) + 10^2?';

// 1. The descriptions of the tools live in this file.
const tools: Anthropic.Tool[] = [
  {
    name: 'calculate',
    description: 'Evaluate a maths expression.',
    input_schema: {
      type: 'object',
      properties: { expression: { type: 'string' } },
      required: ['expression'],
    },
  },
  {
    name: 'save_note',
    description: 'Save a note under a key.',
    input_schema: {
      type: 'object',
      properties: { key: { type: 'string' }, content: { type: 'string' } },
      required: ['key', 'content'],
    },
  },
];
console.log(`Tools: ${tools.map((tool) => tool.name).join(', ')}`);

// 2. So does their code.
const maths = new Parser({ allowMemberAccess: false, operators: { assignment: false, fndef: false } });
const notes = new Map<string, string>();

function runTool({ name, input }: Anthropic.ToolUseBlock) {
  const args = input as Record<string, string>;
  try {
    if (name === 'calculate') return { content: String(maths.evaluate(args.expression!, { pi: Math.PI })) };
    if (name !== 'save_note') throw new Error(`There is no tool ${name}.`);
    notes.set(args.key!, args.content!);
    return { content: `Saved the note "${args.key}".` };
  } catch (error) {
    return { content: String(error), is_error: true };
  }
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
      results.push({ type: 'tool_result', tool_use_id: block.id, ...runTool(block) });
    }
  }
  if (results.length === 0) break;
  messages.push({ role: 'assistant', content: reply.content }, { role: 'user', content: results });
}
