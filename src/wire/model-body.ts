/** Reads the little that the trace needs from a model's traffic, in Anthropic's shape or OpenAI's. */
import { dig, listAt, textAt } from './json';

interface Ask {
  tools: number;
  /** The ids of the tool calls whose results the newest turn carries. */
  answered: string[];
}

interface Answer {
  calls: { id: string; name: string }[];
  stopReason: string;
}

function blocks(message: unknown, type: string): unknown[] {
  return listAt(message, 'content').filter((block) => dig(block, 'type') === type);
}

export function readAsk(body: unknown): Ask {
  const messages = listAt(body, 'messages');
  const newest = messages.slice(
    messages.findLastIndex((message) => dig(message, 'role') === 'assistant') + 1,
  );
  return {
    tools: listAt(body, 'tools').length,
    answered: newest.flatMap((message) =>
      dig(message, 'role') === 'tool'
        ? [textAt(message, 'tool_call_id')]
        : blocks(message, 'tool_result').map((block) => textAt(block, 'tool_use_id')),
    ),
  };
}

export function readAnswer(body: unknown): Answer {
  const choice = dig(body, 'choices', 0);
  return {
    calls: [...blocks(body, 'tool_use'), ...listAt(choice, 'message', 'tool_calls')].map((call) => ({
      id: textAt(call, 'id'),
      name: textAt(call, 'name') || textAt(call, 'function', 'name'),
    })),
    stopReason: textAt(body, 'stop_reason') || textAt(choice, 'finish_reason'),
  };
}
