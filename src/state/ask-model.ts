import type { CreateMessageRequest, CreateMessageResultWithTools } from '@modelcontextprotocol/client';
import { fromProgram } from '@/agent/convert/program-request';
import { fromSampling } from '@/agent/convert/sampling';
import { askModel } from '@/agent/exchange';
import type { ModelReply, ModelRequest } from '@/agent/messages';
import type { ModelKind, SendOptions } from '@/agent/model';
import { focusOf } from './focus';
import { redact } from './keys';
import type { Lab } from './lab';
import { loadModel } from './models';
import { dismissNotice, notify } from './notices';

interface AskOptions extends Pick<SendOptions, 'signal' | 'onDelta'> {
  /** The model that the user consented to. The default is the one chosen now. */
  kind?: ModelKind;
}

const YOUR_TURN = 'your-turn';

/** The learner replies in the chat, and this request comes from elsewhere. */
function pointToChat(lab: Lab): void {
  const { pane, companion, showPane } = focusOf(lab).getState();
  if (pane === 'chat' || (pane === 'code' && companion === 'chat')) return;
  notify({
    id: YOUR_TURN,
    tone: 'warning',
    message: (text) => text.chat.yourTurn,
    action: { label: (text) => text.chat.openChat, run: () => showPane('chat') },
  });
}

async function ask(
  lab: Lab,
  request: ModelRequest,
  { kind, signal, onDelta }: AskOptions,
): Promise<ModelReply> {
  const options = { trace: lab.trace, redact, onDelta, signal: AbortSignal.any([signal, lab.closed]) };
  const model = await loadModel(lab, kind);
  if (model.kind === 'you') pointToChat(lab);
  return (await askModel(model, request, options).finally(() => dismissNotice(YOUR_TURN))).reply;
}

/** Answers a host program's Messages API request. Rejects with a `ModelError`, which holds no key. */
export async function answerProgram(lab: Lab, body: unknown, options: AskOptions): Promise<ModelReply> {
  return ask(lab, fromProgram(body), options);
}

/** Answers a server's sampling request. The caller has the user's consent. */
export async function answerSampling(
  lab: Lab,
  params: CreateMessageRequest['params'],
  options: AskOptions,
): Promise<CreateMessageResultWithTools> {
  const { request, toResult } = await fromSampling(params);
  return toResult(await ask(lab, request, options));
}
