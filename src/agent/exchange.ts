import { gateOf } from '@/host/gate';
import { now } from '@/wire/events';
import { randomId } from '@/wire/ids';
import type { Trace } from '@/wire/trace';
import { untilAborted } from './abort';
import type { ModelRequest } from './messages';
import { ModelError, type Answer, type Failure, type Model, type SendOptions } from './model';
import type { Redact } from './redact';

const RETRIES = 3;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

export interface Retry {
  failure: Failure;
  attempt: number;
  of: number;
  waitMs: number;
}

export interface ExchangeOptions extends SendOptions {
  trace: Trace;
  redact: Redact;
  /** An attempt begins; `exchange` names its two events in the trace. */
  onAttempt?: (exchange: string) => void;
  onRetry?: (retry: Retry) => void;
}

/** Asks a model once. Retrying is done here and not by the SDKs, so that each attempt is in the trace. */
export async function askModel(
  model: Model,
  request: ModelRequest,
  options: ExchangeOptions,
): Promise<Answer> {
  const { trace, redact, signal } = options;
  const { body, send } = model.prepare(wellFormed(redact(request)));

  for (let attempt = 1; ; attempt++) {
    signal.throwIfAborted();
    const exchange = randomId();
    const record = (from: 'host' | 'model', value: unknown): Promise<unknown> => {
      const api = model.kind === 'openai' ? { api: model.kind } : {};
      const raw = JSON.stringify(value);
      return gateOf(trace).record(
        { kind: 'model', time: now(), from, exchange, model: model.id, raw, ...api },
        value,
        signal,
      );
    };
    options.onAttempt?.(exchange);
    await record('host', body);
    try {
      signal.throwIfAborted();
      const answer = redact(await untilAborted(send(options), signal));
      await record('model', answer.original ?? answer.reply);
      return answer;
    } catch (thrown) {
      if (signal.aborted) {
        await record('model', errorBody('stopped', 'The host stopped waiting for this reply.'));
        throw signal.reason;
      }
      const error = withoutKeys(thrown, redact);
      await record('model', error.body ?? errorBody(error.failure.reason, error.message));
      if (error.retryAfter === undefined || error.retryAfter > LONGEST_WAIT_MS || attempt > RETRIES)
        throw error;
      const waitMs = error.retryAfter || FIRST_WAIT_MS * 2 ** (attempt - 1);
      options.onRetry?.({ failure: error.failure, attempt, of: RETRIES, waitMs });
      await untilAborted(new Promise((resolve) => setTimeout(resolve, waitMs)), signal);
    }
  }
}

/** A new error with no `cause`: the original may echo a key. */
export function withoutKeys(thrown: unknown, redact: Redact): ModelError {
  if (thrown instanceof ModelError) {
    return new ModelError(redact(thrown.failure), redact(thrown.body), thrown.retryAfter);
  }
  return new ModelError({
    reason: 'other',
    detail: redact(thrown instanceof Error ? thrown.message : String(thrown)),
  });
}

function errorBody(type: string, message: string): unknown {
  return { type: 'error', error: { type, message } };
}

/** APIs refuse half of a surrogate pair anywhere in a request. JSON writes nothing else as such an escape. */
function wellFormed(request: ModelRequest): ModelRequest {
  const json = JSON.stringify(request);
  const mended = json.replace(/\\\\|\\ud[89a-f]../g, (escape) => (escape.length === 2 ? escape : '\ufffd'));
  return mended === json ? request : (JSON.parse(mended) as ModelRequest);
}
