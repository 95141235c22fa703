import { untilAborted } from '@/agent/abort';
import { estimateTokens } from '@/agent/messages';
import { ModelError, type ModelKind } from '@/agent/model';
import type { AnswerRequest } from '@/agent/program/messages-api';
import { isObject } from '@/wire/json';
import { answerProgram } from './ask-model';
import type { UpdateRun } from './host-runs';
import type { Lab } from './lab';
import { modelKindOf } from './models';

/** What one run of a host program may ask of a model that is paid for. */
export const CAP = { requests: 20, tokensIn: 200_000, tokensPerReply: 4096 };

const isPaid = (kind: ModelKind): boolean => kind === 'claude' || kind === 'openai';

/** Answers one run's requests with the model that is chosen when it starts. A key is spent only by consent. */
export function answerWithinCap(lab: Lab, update: UpdateRun): AnswerRequest {
  const wanted = modelKindOf(lab);
  let allowed = isPaid(wanted) ? undefined : Promise.resolve(wanted);
  let requests = 0;
  let tokensIn = 0;
  update(() => ({ model: wanted }));

  const askConsent = (): Promise<ModelKind> =>
    new Promise((resolve) => {
      const decide = (kind: ModelKind): void => {
        update(() => ({ consent: undefined, model: kind }));
        resolve(kind);
      };
      update(() => ({ consent: { kind: wanted, decide } }));
    });

  return async (body, signal) => {
    const kind = await untilAborted((allowed ??= askConsent()), signal);
    if (!isPaid(kind) || !isObject(body)) return answerProgram(lab, body, { kind, signal });
    tokensIn += estimateTokens(body);
    if (requests === CAP.requests || tokensIn > CAP.tokensIn) {
      const detail = `This run has reached its cap of ${CAP.requests} requests or ${CAP.tokensIn} tokens sent. Run it again to go on.`;
      throw new ModelError({ reason: 'rejected', status: 429, detail });
    }
    requests++;
    update(() => ({ spent: requests }));
    const max_tokens = Math.min(Number(body.max_tokens), CAP.tokensPerReply);
    return answerProgram(lab, { ...body, max_tokens }, { kind, signal });
  };
}
