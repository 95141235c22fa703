import type {
  Client,
  ClientCapabilities,
  CreateMessageRequest,
  CreateMessageResultWithTools,
  ElicitRequest,
  ElicitResult,
  ListRootsResult,
} from '@modelcontextprotocol/client';

/** Something that a server asks back, whether through `input_required` or as a request of its own. */
export type Ask =
  | { method: 'elicitation/create'; params: ElicitRequest['params'] }
  | { method: 'sampling/createMessage'; params: CreateMessageRequest['params'] }
  | { method: 'roots/list' };

export type Answer = ElicitResult | CreateMessageResultWithTools | ListRootsResult;

/** Gives the result that suits the method. `signal` aborts when the answer is no longer wanted. */
export type Answerer = (ask: Ask, signal: AbortSignal) => Answer | Promise<Answer>;

export const ASKING_CAPABILITIES: ClientCapabilities = {
  elicitation: { form: {}, url: {} },
  sampling: { tools: {} },
  roots: {},
};

/** Has the client answer each kind of question that it declares. */
export function answerAsks(client: Client, declared: ClientCapabilities, answer: Answerer): void {
  const handle = async <Result>(ask: Ask, signal: AbortSignal): Promise<Result> =>
    (await answer(ask, signal)) as Result;
  if (declared.elicitation) {
    client.setRequestHandler('elicitation/create', ({ method, params }, { mcpReq }) =>
      handle<ElicitResult>({ method, params }, mcpReq.signal),
    );
  }
  if (declared.sampling) {
    client.setRequestHandler('sampling/createMessage', ({ method, params }, { mcpReq }) =>
      handle<CreateMessageResultWithTools>({ method, params }, mcpReq.signal),
    );
  }
  if (declared.roots) {
    client.setRequestHandler('roots/list', ({ method }, { mcpReq }) =>
      handle<ListRootsResult>({ method }, mcpReq.signal),
    );
  }
}
