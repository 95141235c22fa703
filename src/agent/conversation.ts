import type { JsonObject } from '@/wire/json';
import type { Adaptation } from './convert/adaptation';
import { isThinking, textBlock, type Block, type Content, type Message, type ToolResult } from './messages';
import type { Failure, ModelKind, PromptUse } from './model';

export type CallState = 'asking' | 'running' | 'done' | 'toolError' | 'failed' | 'denied' | 'cancelled';

export interface Call {
  /** The id of the `tool_use` block. */
  id: string;
  /** Absent when the model named a tool that was not offered. */
  server?: { id: string; name: string };
  /** The name that the server knows. */
  tool: string;
  arguments: JsonObject;
  state: CallState;
  /** Who let the call run: the user just now, an earlier "always", or a trusted read-only hint. */
  permit?: 'once' | 'always' | 'remembered' | 'readOnly';
  /** What the model is given. */
  output: Content[];
  adaptations: Adaptation[];
  time: number;
  ms?: number;
  progress?: { progress: number; total?: number; message?: string };
}

/** One reply of the model, and the calls that it asked for. */
export interface Round {
  exchange: string;
  model: { kind: ModelKind; id: string };
  /** Stands for the model, system prompt and tools, to which thinking blocks are bound. */
  binding: string;
  content: Block[];
  calls: Call[];
  usage?: { input: number; output: number; cached: number };
}

export type Ending =
  | { kind: 'answered' | 'unscripted' | 'stopped' | 'truncated' | 'contextFull' | 'malformed' | 'roundLimit' }
  | { kind: 'refused'; detail: string }
  | { kind: 'failed'; failure: Failure; model: ModelKind; exchange?: string };

/** A resource that the user attached. For a template, `uri` is already filled in. */
export interface Attachment {
  serverId: string;
  uri: string;
}

export interface Question {
  text: string;
  prompt?: PromptUse & { serverId: string };
  attachments?: Attachment[];
}

export interface Turn {
  id: string;
  time: number;
  question: Question;
  /** The question as the model gets it, with the prompt's messages and the attachments read. */
  opening: Message[];
  adaptations: Adaptation[];
  rounds: Round[];
  /** Absent while the turn runs. */
  ending?: Ending;
}

/**
 * The history to send. It is derived, never stored, so that every `tool_use` has its result however a turn
 * ended. Thinking is kept only from the last change of `binding` on, as the API refuses older blocks.
 */
export function messagesOf(turns: Turn[], binding: string): Message[] {
  const sent = turns.slice(turns.findLastIndex(overflowed) + 1).filter(isUsable);
  const rounds = sent.flatMap((turn) => turn.rounds);
  const bound = new Set(rounds.slice(rounds.findLastIndex((round) => round.binding !== binding) + 1));
  return sent.flatMap((turn) => [
    ...turn.opening,
    ...turn.rounds.flatMap((round) => roundMessages(round, bound.has(round))),
  ]);
}

/** Nothing up to such a turn is sent again, or every later question would fail too. */
function overflowed({ ending }: Turn): boolean {
  return ending?.kind === 'contextFull' || (ending?.kind === 'failed' && ending.failure.reason === 'tooLong');
}

function isUsable({ ending, rounds }: Turn): boolean {
  if (!ending) return true;
  if (ending.kind === 'refused' || (ending.kind === 'failed' && ending.failure.reason === 'rejected'))
    return false;
  return rounds.length > 0;
}

function roundMessages({ content, calls }: Round, keepThinking: boolean): Message[] {
  const blocks = content.filter((block) =>
    block.type === 'text' ? block.text.trim() !== '' : keepThinking || !isThinking(block),
  );
  if (blocks.every(isThinking)) return [];
  const reply: Message = { role: 'assistant', content: blocks };
  return calls.length > 0 ? [reply, { role: 'user', content: calls.map(resultOf) }] : [reply];
}

const NO_OUTPUT: Partial<Record<CallState, string>> = {
  denied: 'The user denied this call, so it did not run.',
  cancelled: 'The call was cancelled before it gave a result.',
};

function resultOf({ id, state, output }: Call): ToolResult {
  const result: ToolResult = { type: 'tool_result', tool_use_id: id };
  if (state === 'done') return output.length > 0 ? { ...result, content: output } : result;
  const content =
    output.length > 0 ? output : [textBlock(NO_OUTPUT[state] ?? 'The call failed with no message.')];
  return { ...result, content, is_error: true };
}

/** The turn as it stands once nothing more will happen in it. */
export function endTurn(turn: Turn, ending: Ending): Turn {
  const settle = (call: Call): Call =>
    call.state === 'asking' || call.state === 'running' ? { ...call, state: 'cancelled' } : call;
  return {
    ...turn,
    ending,
    rounds: turn.rounds.map((round) => ({ ...round, calls: round.calls.map(settle) })),
  };
}
