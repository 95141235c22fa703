import type OpenAI from 'openai';
import { isObject, tryParse } from '@/wire/json';
import {
  blocksOf,
  estimateTokens,
  isToolUse,
  textBlock,
  textsOf,
  type Block,
  type Message,
  type ModelReply,
  type ModelRequest,
} from '../messages';

type ChatMessage = OpenAI.ChatCompletionMessageParam;

/** The same request in the shape of the Chat Completions API. */
export function toChatRequest(
  model: string,
  request: ModelRequest,
): OpenAI.ChatCompletionCreateParamsStreaming {
  const { system, tools, tool_choice: choice, max_tokens, stop_sequences: stop } = request;
  return {
    model,
    ...(max_tokens && { max_completion_tokens: max_tokens }),
    ...(stop && { stop }),
    ...(tools && {
      tools: tools.map(({ name, description, input_schema }) => ({
        type: 'function',
        function: { name, description, parameters: { properties: {}, ...input_schema } },
      })),
    }),
    ...(choice && {
      tool_choice:
        choice.type === 'tool'
          ? { type: 'function', function: { name: choice.name } }
          : choice.type === 'any'
            ? 'required'
            : choice.type,
    }),
    messages: [
      ...(system ? [{ role: 'system' as const, content: system }] : []),
      ...request.messages.flatMap(toChat),
    ],
    stream: true,
    stream_options: { include_usage: true },
  };
}

function toChat({ role, content }: Message): ChatMessage[] {
  const blocks = blocksOf(content);
  if (role === 'assistant') {
    const calls = blocks.filter(isToolUse).map(({ id, name, input }) => ({
      id,
      type: 'function' as const,
      function: { name, arguments: JSON.stringify(input) },
    }));
    return [{ role, content: textsOf(blocks).join('\n\n'), ...(calls.length > 0 && { tool_calls: calls }) }];
  }

  // A tool message holds only text, so a result's images follow in a user message.
  const results = blocks.filter((block) => block.type === 'tool_result');
  const answers = results.map(({ tool_use_id, content: output, is_error }): ChatMessage => {
    const text = blocksOf(output).map(asText).join('\n');
    return { role: 'tool', tool_call_id: tool_use_id, content: is_error ? `Error: ${text}` : text };
  });
  const rest = [
    ...results.flatMap((result) => blocksOf(result.content).filter((block) => block.type === 'image')),
    ...blocks.filter((block) => block.type !== 'tool_result'),
  ];
  if (rest.length === 0) return answers;
  const hasImage = rest.some((block) => block.type === 'image');
  return [...answers, { role, content: hasImage ? rest.map(toPart) : rest.map(asText).join('\n\n') }];
}

function asText(block: Block): string {
  if (block.type === 'text') return block.text;
  return block.type === 'image'
    ? '[An image, in the next message.]'
    : `[A ${block.type} that this API cannot take.]`;
}

function toPart(block: Block): OpenAI.ChatCompletionContentPart {
  if (block.type !== 'image' || block.source.type !== 'base64') return { type: 'text', text: asText(block) };
  return {
    type: 'image_url',
    image_url: { url: `data:${block.source.media_type};base64,${block.source.data}` },
  };
}

const STOP_REASONS: Record<string, string> = { length: 'max_tokens', content_filter: 'refusal' };

export function fromChatCompletion(
  { id, model, choices, usage }: OpenAI.ChatCompletion,
  request: unknown,
): ModelReply {
  const { message, finish_reason } = choices[0]!;
  const uses = (message.tool_calls ?? [])
    .filter((call) => call.type === 'function')
    .map(({ id: callId, function: { name, arguments: json } }) => ({
      type: 'tool_use' as const,
      id: callId,
      name,
      input: tryParse(json.trim() || '{}'),
    }));
  const content = [...(message.content ? [textBlock(message.content)] : []), ...uses];
  const isMalformed = uses.some((use) => !isObject(use.input));
  const finished = isMalformed ? 'schema_enforcement_failed' : uses.length > 0 ? 'tool_use' : 'end_turn';
  return {
    id,
    type: 'message',
    role: 'assistant',
    model,
    content,
    stop_reason: message.refusal ? 'refusal' : (STOP_REASONS[finish_reason] ?? finished),
    stop_sequence: null,
    stop_details: message.refusal ? { category: null, explanation: message.refusal } : null,
    usage: {
      input_tokens: usage?.prompt_tokens ?? estimateTokens(request),
      output_tokens: usage?.completion_tokens ?? estimateTokens(content),
    },
  };
}
