import Anthropic, { APIConnectionError, APIError } from '@anthropic-ai/sdk';
import type { ModelReply, ModelTool } from '../messages';
import { DEFAULT_MAX_TOKENS, type Model, type ModelError } from '../model';
import { apiFailure, connectionFailure, keyedFetch } from './transport';

/** Thinking counts against it too. */
const MOST_OUTPUT_TOKENS = 32_000;

export interface ClaudeInfo {
  id: string;
  name: string;
  maxTokens?: number;
  /** It thinks adaptively, and shows that thinking only when asked to. */
  thinks?: boolean;
}

/** For when the list of models cannot be read. */
export const FALLBACK_CLAUDE: ClaudeInfo = { id: 'claude-haiku-5-5', name: 'Claude Haiku 5.5' };

/** The address is fixed here on purpose: no setting can send the key elsewhere. */
function clientFor(apiKey: string): Anthropic {
  return new Anthropic({
    apiKey,
    authToken: null,
    baseURL: 'https://api.anthropic.com',
    dangerouslyAllowBrowser: true,
    maxRetries: 0,
    logLevel: 'off',
    openTelemetry: false,
    fetch: keyedFetch,
  });
}

function explain(error: unknown, isStreaming = false): ModelError {
  if (error instanceof APIError && !(error instanceof APIConnectionError)) {
    const kind = `${error.type} ${error.errorCode}`;
    return apiFailure(error.status, kind, error.apiMessage ?? error.message, error.error, error.headers);
  }
  return connectionFailure(isStreaming ? 'interrupted' : 'offline', error);
}

/** Newest first. */
export async function listClaudeModels(apiKey: string): Promise<ClaudeInfo[]> {
  try {
    const { data } = await clientFor(apiKey).models.list({ limit: 1000 }, { timeout: 20_000 });
    return data
      .filter((model) => model.lifecycle !== 'retired')
      .map(({ id, display_name, max_tokens, capabilities }) => {
        const thinking = capabilities?.thinking?.types;
        const thinks = thinking?.adaptive?.supported && !thinking.enabled?.supported;
        return { id, name: display_name ?? id, maxTokens: max_tokens ?? undefined, thinks };
      });
  } catch (error) {
    throw explain(error);
  }
}

/** What the definitions add to every request, as the API counts it. */
export async function countToolTokens(apiKey: string, model: string, tools: ModelTool[]): Promise<number> {
  const count = async (extra: object): Promise<number> => {
    const messages = [{ role: 'user' as const, content: 'Hi' }];
    return (await clientFor(apiKey).messages.countTokens({ model, messages, ...extra })).input_tokens;
  };
  try {
    const [withTools, without] = await Promise.all([count({ tools }), count({})]);
    return withTools - without;
  } catch (error) {
    throw explain(error);
  }
}

export function claudeModel(apiKey: string, info: ClaudeInfo): Model {
  return {
    kind: 'claude',
    id: info.id,
    prepare({ max_tokens = MOST_OUTPUT_TOKENS, ...request }) {
      const body = {
        model: info.id,
        max_tokens: Math.min(max_tokens, info.maxTokens ?? DEFAULT_MAX_TOKENS),
        ...(info.thinks && { thinking: { type: 'adaptive', display: 'summarized' } as const }),
        cache_control: { type: 'ephemeral' } as const,
        ...request,
        stream: true,
      };
      return {
        body,
        async send({ signal, onDelta }) {
          let isStreaming = false;
          try {
            const stream = clientFor(apiKey).messages.stream(body, { signal });
            stream.on('connect', () => (isStreaming = true));
            stream.on('text', (text) => onDelta?.('text', text));
            stream.on('thinking', (text) => onDelta?.('thinking', text));
            // `parsed_output` is the SDK's addition, and no part of the reply.
            const { parsed_output: _parsed, ...reply } = await stream.finalMessage();
            return { reply: JSON.parse(JSON.stringify(reply)) as ModelReply };
          } catch (error) {
            throw explain(error, isStreaming);
          }
        },
      };
    },
  };
}
