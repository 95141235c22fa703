import type { ModelEvent } from '../events';
import type { Kind, Structure } from './kind';

const APIS = {
  anthropic: {
    url: 'https://platform.claude.com/docs/en/api/messages',
    host: ['claudeRequest', 'claudeCached', 'modelRequest'],
    model: ['claudeReply', 'claudeTurn', 'modelReply'],
  },
  openai: {
    url: 'https://platform.openai.com/docs/api-reference/chat',
    host: ['openaiRequest', 'modelRequest'],
    model: ['openaiReply', 'modelReply'],
  },
} as const;

export function modelRoot({ api, from }: ModelEvent): { kind: Kind; url: string } {
  const { url, [from]: kind } = APIS[api ?? 'anthropic'];
  return { kind, url };
}

const block: Kind = ['claudeBlock', 'claudeCached'];

/** A field that both APIs have is described once, and each says here what it holds. */
export const MODEL_STRUCTURE: Structure = {
  modelReply: { fields: { error: ['modelError'] } },
  claudeRequest: {
    fields: {
      messages: ['claudeTurn'],
      tools: ['claudeTool', 'modelTool', 'claudeCached'],
      tool_choice: ['claudeToolChoice'],
      system: block,
      thinking: ['claudeThinking'],
    },
  },
  claudeCached: { fields: { cache_control: ['claudeCache'] } },
  claudeTool: { fields: { input_schema: ['schema'] } },
  claudeTurn: { fields: { content: block } },
  claudeBlock: { fields: { content: block, source: ['claudeSource'] } },
  claudeReply: { fields: { usage: ['claudeUsage'] } },
  openaiRequest: {
    fields: { messages: ['openaiTurn'], tools: ['openaiTool'], stream_options: ['openaiStream'] },
  },
  openaiTool: { fields: { function: ['openaiFunction', 'modelTool'] } },
  openaiFunction: { fields: { parameters: ['schema'] } },
  openaiTurn: { fields: { content: ['openaiPart'], tool_calls: ['openaiCall'] } },
  openaiPart: { fields: { image_url: ['openaiPart'] } },
  openaiCall: { fields: { function: ['openaiCall'] } },
  openaiReply: { fields: { choices: ['openaiChoice'], usage: ['openaiUsage'] } },
  openaiChoice: { fields: { message: ['openaiTurn'] } },
};
