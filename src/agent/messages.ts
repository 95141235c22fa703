import type Anthropic from '@anthropic-ai/sdk';

/** Every model is asked, and answers, in the shapes of Anthropic's Messages API. */
export type Block = Anthropic.ContentBlockParam;
export type TextBlock = Anthropic.TextBlockParam;
export type ToolUse = Anthropic.ToolUseBlockParam;
export type ToolResult = Anthropic.ToolResultBlockParam;
export type ModelTool = Anthropic.Tool;

/** What a user message or a tool result can show to a model. */
export type Content = TextBlock | Anthropic.ImageBlockParam | Anthropic.DocumentBlockParam;

export interface Message {
  role: 'user' | 'assistant';
  content: string | Block[];
}

export interface ModelRequest {
  max_tokens?: number;
  system?: string;
  tools?: ModelTool[];
  tool_choice?: Anthropic.ToolChoice;
  stop_sequences?: string[];
  messages: Message[];
}

export interface ModelReply {
  id: string;
  type: 'message';
  role: 'assistant';
  model: string;
  content: Block[];
  stop_reason: string | null;
  stop_sequence: string | null;
  stop_details?: { category: string | null; explanation: string | null } | null;
  usage: {
    input_tokens: number;
    output_tokens: number;
    cache_creation_input_tokens?: number | null;
    cache_read_input_tokens?: number | null;
  };
}

/** The API refuses half of a surrogate pair, which cutting a text can leave behind. */
export function textBlock(text: string): TextBlock {
  return { type: 'text', text: text };
}

export function blocksOf(content: Message['content'] | ToolResult['content']): Block[] {
  return typeof content === 'string' ? [textBlock(content)] : ((content ?? []) as Block[]);
}

export function textsOf(content: Message['content'] | ToolResult['content']): string[] {
  return blocksOf(content).flatMap((block) => (block.type === 'text' ? [block.text] : []));
}

export function isThinking(block: Block): boolean {
  return block.type === 'thinking' || block.type === 'redacted_thinking';
}

export function isToolUse(block: Block): block is ToolUse {
  return block.type === 'tool_use';
}

/** A rule of thumb, for models that count nothing: four bytes of JSON to a token. */
export function estimateTokens(value: unknown): number {
  return Math.ceil(new TextEncoder().encode(JSON.stringify(value)).length / 4);
}
