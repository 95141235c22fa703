import { dig, isObject } from '../json';
import { isMethod } from '../notes/methods';
import { checkElicitationMode, missingCapability } from './capabilities';
import type { Connection } from './connection';
import { quote, type Message } from './message';

const MAY_ASK_BACK = new Set(['tools/call', 'prompts/get', 'resources/read']);

/** Every `requestState` handed out, by method and target. Undefined stands for a question that had none. */
function issuedStates(): Map<string, Set<unknown>> {
  return new Map();
}

export function checkRoundTrips(message: Message, connection: Connection): void {
  const { role, era, params, result, request, report } = message;
  if (era !== 'modern') return;
  const isRetry = role === 'request' && ('inputResponses' in params || 'requestState' in params);
  const isQuestion = role === 'result' && result.resultType === 'input_required';
  if (isQuestion) checkQuestion(message);
  if (!request || !(isRetry || isQuestion)) return;

  const states = connection.state(issuedStates);
  const key = `${request.method} ${request.target}`;
  const issued = states.get(key);
  if (isQuestion) states.set(key, (issued ?? new Set()).add(result.requestState));
  // With nothing issued here, the question may have come over another connection.
  else if (issued && !issued.has(params.requestState)) {
    const fault = !('requestState' in params)
      ? 'missing'
      : issued.size === 1 && issued.has(undefined)
        ? 'invented'
        : 'altered';
    report('retry-state', ['params', 'requestState'], fault);
  }
}

function checkQuestion({ method, result, request, report }: Message): void {
  if (method !== undefined && !MAY_ASK_BACK.has(method))
    report('input-required-method', ['result', 'resultType'], quote(method));
  if (!('inputRequests' in result) && !('requestState' in result)) report('input-required-empty', ['result']);
  const capabilities = request?.capabilities;
  if (!capabilities || !isObject(result.inputRequests)) return;
  for (const [key, asked] of Object.entries(result.inputRequests)) {
    if (!isObject(asked) || typeof asked.method !== 'string' || !isMethod(asked.method)) continue;
    const path = ['result', 'inputRequests', key];
    const missing = missingCapability(asked.method, asked.params, capabilities);
    if (missing) report('input-capability', [...path, 'method'], missing);
    else checkElicitationMode(asked.method, dig(asked, 'params'), capabilities, path, report);
  }
}
