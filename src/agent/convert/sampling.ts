import type {
  CreateMessageRequest,
  CreateMessageResultWithTools,
  SamplingMessageContentBlock,
} from '@modelcontextprotocol/client';
import { textBlock, type Block, type Message, type ModelReply, type ModelRequest } from '../messages';
import { toModelContent, toModelResult } from './content';
import { safeName } from './names';
import { offerTools, serverArguments, type OfferedTool } from './tools';

const TOOL_CHOICES = { auto: 'auto', required: 'any', none: 'none' } as const;
const STOP_REASONS: Record<string, string> = {
  end_turn: 'endTurn',
  stop_sequence: 'stopSequence',
  max_tokens: 'maxTokens',
  tool_use: 'toolUse',
};

/** A server's sampling request as a model request. `temperature` is a hint, and the API no longer takes it. */
export async function fromSampling(
  params: CreateMessageRequest['params'],
): Promise<{ request: ModelRequest; toResult: (reply: ModelReply) => CreateMessageResultWithTools }> {
  const tools = offerTools(
    (params.tools ?? []).map((tool) => ({ server: { id: '', name: 'sampling' }, tool })),
  );
  const messages: Message[] = [];
  for (const { role, content } of params.messages) {
    const blocks = await Promise.all(
      [content].flat().map((block) => toBlocks(block, tools, role === 'assistant')),
    );
    if (blocks.flat().length > 0) messages.push({ role, content: blocks.flat() });
  }
  if (messages.at(-1)?.role !== 'user') messages.push({ role: 'user', content: [textBlock('Continue.')] });

  const request: ModelRequest = {
    max_tokens: params.maxTokens,
    ...(params.systemPrompt?.trim() && { system: params.systemPrompt }),
    ...(params.stopSequences?.length && { stop_sequences: params.stopSequences }),
    ...(tools.length > 0 && { tools: tools.map((tool) => tool.definition) }),
    ...(tools.length > 0 &&
      params.toolChoice?.mode && { tool_choice: { type: TOOL_CHOICES[params.toolChoice.mode] } }),
    messages,
  };
  return { request, toResult: (reply) => toResult(reply, tools) };
}

async function toBlocks(
  block: SamplingMessageContentBlock,
  tools: OfferedTool[],
  textOnly: boolean,
): Promise<Block[]> {
  if (block.type === 'tool_use') {
    const name = tools.find(({ tool }) => tool.name === block.name)?.definition.name ?? safeName(block.name);
    return [{ type: 'tool_use', id: safeName(block.id), name, input: block.input }];
  }
  if (block.type !== 'tool_result') return toModelContent([block], () => {}, textOnly);
  const { output } = await toModelResult(block);
  const content = block.isError && output.length === 0 ? [textBlock('The call failed.')] : output;
  return [{ type: 'tool_result', tool_use_id: safeName(block.toolUseId), content, is_error: block.isError }];
}

function toResult(
  { model, content, stop_reason }: ModelReply,
  tools: OfferedTool[],
): CreateMessageResultWithTools {
  const kept = stop_reason === 'refusal' ? [] : content;
  const text = {
    type: 'text' as const,
    text: kept.map((block) => (block.type === 'text' ? block.text : '')).join(''),
  };
  const uses = kept.flatMap((block) => {
    if (block.type !== 'tool_use' || stop_reason !== 'tool_use') return [];
    const offered = tools.find((tool) => tool.definition.name === block.name);
    const input = serverArguments(block.input, offered?.realNames);
    return [{ type: 'tool_use' as const, id: block.id, name: offered?.tool.name ?? block.name, input }];
  });
  return {
    role: 'assistant',
    model,
    content: uses.length === 0 ? text : [...(text.text ? [text] : []), ...uses],
    stopReason: STOP_REASONS[stop_reason ?? ''] ?? stop_reason ?? undefined,
  };
}
