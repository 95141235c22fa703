import type { Ending, Round, Turn } from './conversation';
import { isToolUse, type Block, type ModelReply } from './messages';
import { newToolUseId, type Answer } from './model';

/** What to keep of a reply, and how it ends the turn. With no ending, the loop goes round again. */
export function readReply(
  { reply, unscripted }: Answer,
  turns: Turn[],
): { content: Block[]; ending?: Ending } {
  const text = reply.content.filter((block) => block.type === 'text');
  switch (reply.stop_reason) {
    case 'refusal': {
      const detail = [reply.stop_details?.category, reply.stop_details?.explanation]
        .filter(Boolean)
        .join(': ');
      return { content: [], ending: { kind: 'refused', detail } };
    }
    case 'schema_enforcement_failed':
      return { content: [], ending: { kind: 'malformed' } };
    case 'model_context_window_exceeded':
      return { content: text, ending: { kind: 'contextFull' } };
    case 'pause_turn':
    case 'compaction':
      return { content: withUniqueIds(reply.content, turns) };
    case 'tool_use':
    case 'end_turn':
    case 'stop_sequence':
      if (reply.content.some(isToolUse)) return { content: withUniqueIds(reply.content, turns) };
      return { content: reply.content, ending: { kind: unscripted ? 'unscripted' : 'answered' } };
    default:
      // Cut short, so a tool's arguments may be incomplete: nothing runs.
      return { content: text, ending: { kind: 'truncated' } };
  }
}

/** Some OpenAI-compatible endpoints number their calls from zero in every reply. */
function withUniqueIds(content: Block[], turns: Turn[]): Block[] {
  const used = new Set(
    turns.flatMap((turn) => turn.rounds.flatMap((round) => round.calls.map((call) => call.id))),
  );
  return content.map((block) => {
    if (!isToolUse(block)) return block;
    const id = /^[\w-]+$/.test(block.id) && !used.has(block.id) ? block.id : newToolUseId();
    used.add(id);
    return { ...block, id };
  });
}

export function usageOf({ usage }: ModelReply): Round['usage'] {
  const cached = usage.cache_read_input_tokens ?? 0;
  const input = usage.input_tokens + (usage.cache_creation_input_tokens ?? 0) + cached;
  return { input, output: usage.output_tokens, cached };
}
