import OpenAI, { APIConnectionError, APIError } from 'openai';
import { fromChatCompletion, toChatRequest } from '../convert/openai';
import type { Model, ModelError } from '../model';
import { apiFailure, connectionFailure, keyedFetch } from './transport';

/** The key is stored with its address, so that it can go to no other. */
export interface Endpoint {
  baseUrl: string;
  key: string;
  model: string;
}

/** Local servers allow few headers across origins, and refuse the SDK's own. */
const plainFetch: typeof fetch = (input, init) => {
  const headers = [...new Headers(init?.headers)].filter(
    ([name]) => !name.startsWith('x-stainless-') && name !== 'user-agent',
  );
  return keyedFetch(input, { ...init, headers });
};

function clientFor({ baseUrl, key }: Omit<Endpoint, 'model'>): OpenAI {
  return new OpenAI({
    baseURL: baseUrl,
    apiKey: key || 'none',
    defaultHeaders: key ? {} : { Authorization: null },
    dangerouslyAllowBrowser: true,
    maxRetries: 0,
    logLevel: 'off',
    fetch: plainFetch,
  });
}

function explain(error: unknown, isStreaming = false): ModelError {
  if (error instanceof APIError && !(error instanceof APIConnectionError)) {
    const body = error.error === undefined ? undefined : { error: error.error };
    return apiFailure(error.status, `${error.type} ${error.code}`, error.message, body, error.headers);
  }
  return connectionFailure(isStreaming ? 'interrupted' : 'offline', error);
}

export async function listEndpointModels(endpoint: Omit<Endpoint, 'model'>): Promise<string[]> {
  try {
    return (await clientFor(endpoint).models.list({ timeout: 20_000 })).data.map((model) => model.id);
  } catch (error) {
    throw explain(error);
  }
}

export function openAiModel(endpoint: Endpoint): Model {
  return {
    kind: 'openai',
    id: endpoint.model,
    prepare(request) {
      const body = toChatRequest(endpoint.model, request);
      return {
        body,
        async send({ signal, onDelta }) {
          let isStreaming = false;
          try {
            const stream = clientFor(endpoint).chat.completions.stream(body, { signal });
            stream.on('connect', () => (isStreaming = true));
            stream.on('content', (text) => onDelta?.('text', text));
            const original = await stream.finalChatCompletion();
            return { reply: fromChatCompletion(original, body), original };
          } catch (error) {
            throw explain(error, isStreaming);
          }
        },
      };
    },
  };
}
