import { randomId } from '@/wire/ids';
import { estimateTokens, isToolUse, type Block, type ModelReply, type ModelRequest } from './messages';

export type ModelKind = 'scripted' | 'claude' | 'you' | 'openai';

/** Whether it lives in this page, and so needs no key and costs nothing. */
export function isInPage(kind: ModelKind): kind is 'scripted' | 'you' {
  return kind === 'scripted' || kind === 'you';
}

export const DEFAULT_MAX_TOKENS = 8192;

/** The MCP prompt that a question was made from. */
export interface PromptUse {
  name: string;
  arguments: Record<string, string>;
}

export interface SendOptions {
  signal: AbortSignal;
  onDelta?: (kind: 'text' | 'thinking', text: string) => void;
  prompt?: PromptUse;
}

export interface Answer {
  reply: ModelReply;
  /** The reply as its API sent it, where that is another shape. */
  original?: unknown;
  /** The scripted model had no script for the question. */
  unscripted?: boolean;
}

export interface Model {
  kind: ModelKind;
  id: string;
  /** The exact request body, and the call that sends it. */
  prepare(request: ModelRequest): { body: unknown; send: (options: SendOptions) => Promise<Answer> };
}

export type FailureReason =
  | 'key'
  | 'browser'
  | 'credit'
  | 'permission'
  | 'model'
  | 'tooLong'
  | 'rejected'
  | 'rateLimit'
  | 'overloaded'
  | 'server'
  | 'offline'
  | 'interrupted'
  | 'other';

export interface Failure {
  reason: FailureReason;
  /** The API's own words. */
  detail: string;
  status?: number;
}

export class ModelError extends Error {
  override readonly name = 'ModelError';
  readonly failure: Failure;
  /** The error as the API sent it. */
  readonly body: unknown;
  /** Milliseconds to wait before another attempt: 0 for the usual back-off, undefined if none would help. */
  readonly retryAfter: number | undefined;

  constructor(failure: Failure, body?: unknown, retryAfter?: number) {
    super(failure.detail);
    this.failure = failure;
    this.body = body;
    this.retryAfter = retryAfter;
  }
}

export function newToolUseId(): string {
  return `toolu_${randomId()}`;
}

/** A model that lives in this page: the script, or the learner. */
export function localModel(
  kind: 'scripted' | 'you',
  write: (request: ModelRequest, options: SendOptions) => Promise<{ content: Block[]; unscripted?: boolean }>,
): Model {
  return {
    kind,
    id: kind,
    prepare: (request) => ({
      body: { model: kind, max_tokens: DEFAULT_MAX_TOKENS, ...request },
      async send(options) {
        const { content, unscripted } = await write(request, options);
        const reply: ModelReply = {
          id: `msg_${randomId()}`,
          type: 'message',
          role: 'assistant',
          model: kind,
          content,
          stop_reason: content.some(isToolUse) ? 'tool_use' : 'end_turn',
          stop_sequence: null,
          usage: { input_tokens: estimateTokens(request), output_tokens: estimateTokens(content) },
        };
        return { reply, unscripted };
      },
    }),
  };
}
