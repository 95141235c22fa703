import { phraseOf } from '@/i18n/problem';
import { bodyOf, type Entry } from '@/wire/entry';
import { dig, textAt, type JsonObject } from '@/wire/json';
import type { Step } from './lesson';
import { mismatchOf } from './pattern';
import { inTime, Stuck, type Rig } from './rig';
import { brief, describe, type Failure } from './verdict';
import { checkWire, textOfReply } from './wire-check';

type RequestStep = Extract<Step, { outcome: unknown }>;

/** A notification may trail the reply of the call that caused it. */
const LATE_EVENT_MS = 250;
const POLL_MS = 10;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

function withKept<Value>(step: Value, kept: Map<string, unknown>): Value {
  return JSON.parse(JSON.stringify(step), (_key, value: unknown) => {
    const name = typeof value === 'string' ? /^\{\{(\w+)\}\}$/.exec(value)?.[1] : undefined;
    return name !== undefined && kept.has(name) ? kept.get(name) : value;
  }) as Value;
}

function outcomeOf({ role, toolError }: Entry): 'ok' | 'tool-error' | 'protocol-error' {
  if (role === 'error') return 'protocol-error';
  return toolError ? 'tool-error' : 'ok';
}

/** A reply as `expect` and `keep` see it. It comes from the wire, since the SDK's client tidies what it returns. */
function viewOfReply(reply: Entry): JsonObject {
  const body = bodyOf(reply);
  return { result: dig(body, 'result'), error: dig(body, 'error'), text: textOfReply(body) };
}

/** `refusal` is what the client threw, if it did. */
function judge(
  { outcome, expect }: RequestStep,
  reply: Entry,
  refusal: unknown,
): Failure['reason'] | undefined {
  const got = outcomeOf(reply);
  const view = viewOfReply(reply);
  if (outcome !== 'any' && outcome !== got && !(outcome === 'any-error' && got !== 'ok')) {
    const said = brief(textAt(view, 'error', 'message') || view.text || view.result);
    return ({ grading }) => grading.outcome(grading.outcomes[outcome], grading.outcomes[got], said);
  }
  const mismatch = expect === undefined ? undefined : mismatchOf(view, expect);
  if (mismatch) return describe(mismatch);
  const isRefused = refusal !== undefined && got === 'ok' && outcome !== 'any';
  return isRefused ? (text) => text.grading.refused(phraseOf(refusal)(text).slice(0, 300)) : undefined;
}

async function request(
  rig: Rig,
  step: RequestStep,
  kept: Map<string, unknown>,
): Promise<Failure | undefined> {
  const connection = await rig.connection();
  const cancelling = new AbortController();
  let sent: number | undefined;
  let refusal: unknown;
  const options = {
    signal: cancelling.signal,
    onSent: (index: number) => void (sent = index),
    onProgress: step.progress && (() => (step.progress === 'cancel' ? cancelling.abort() : undefined)),
  };
  rig.answers = [...(step.answers ?? [])];
  const call =
    'call' in step
      ? connection.callTool({ name: step.call, arguments: step.with }, options)
      : connection.request(step.request, step.params, options);
  const what =
    'call' in step
      ? `${step.call}(${brief(step.with)})`
      : `${step.request}${step.params ? ` ${brief(step.params)}` : ''}`;
  const failure = (reason: Failure['reason'], entry = sent): Failure => ({
    reason: (text) => text.grading.after(what, reason(text)),
    entry,
  });
  try {
    await inTime<unknown>(call.catch((error: unknown) => (refusal = error)));
  } catch (error) {
    return { ...failure(phraseOf(error)), stuck: true };
  }
  if (cancelling.signal.aborted) return undefined;
  if (step.progress === 'cancel') return failure(({ grading }) => grading.noProgress);

  const { entries } = rig.trace;
  const reply = entries[entries[sent ?? -1]?.partner ?? -1];
  if (!reply) return failure(rig.crash ?? phraseOf(refusal));
  for (const [name, path] of Object.entries(step.keep ?? {}))
    kept.set(name, dig(viewOfReply(reply), ...path.split('.')));
  const reason = judge(step, reply, refusal);
  return reason && failure(reason, reply.index);
}

/** Takes a server through a goal's steps, up to the first that fails. */
export async function probe(rig: Rig, steps: Step[]): Promise<Failure | undefined> {
  const kept = new Map<string, unknown>();
  let looked = rig.trace.entries.length;

  async function take(step: Step): Promise<Failure | undefined> {
    if ('outcome' in step) return request(rig, step, kept);
    if ('restart' in step) rig.stop();
    const connection = await rig.connection();
    if ('watch' in step) await inTime(connection.watch(step.watch, () => {}));
    if ('waitMs' in step) await sleep(step.waitMs);
    if (!('sees' in step)) return undefined;
    const look = (): Failure | undefined => checkWire(rig.trace.entries, step, looked);
    for (let waited = 0; waited < LATE_EVENT_MS && look(); waited += POLL_MS) await sleep(POLL_MS);
    const failure = look();
    looked = rig.trace.entries.length;
    return failure;
  }

  try {
    for (const step of steps) {
      const failure = await take(withKept(step, kept));
      if (failure) return failure;
    }
    return undefined;
  } catch (error) {
    return { reason: rig.crash ?? phraseOf(error), stuck: error instanceof Stuck };
  }
}
