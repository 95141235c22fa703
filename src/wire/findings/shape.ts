import type { Era } from '../events';
import { dig, isObject, type JsonObject } from '../json';
import { isMethod, META, senderOf, type Method } from '../notes/methods';
import type { Path } from './finding';
import { reportIssues } from './issues';
import { isFinal, type Message } from './message';
import * as shapes from './schemas';

type Apply = (shape: shapes.Shape, value: unknown, at: Path) => void;

/** Checks the fields of a message against its method's shape in its era. */
export function checkShape(message: Message): void {
  const { role, method, era, body, report } = message;
  const apply: Apply = ({ schema, demands }, value, at) => {
    reportIssues(schema, value, at, report);
    for (const [pattern, demanded, only] of demands) {
      if (only !== undefined && only !== era) continue;
      const keys = typeof pattern === 'string' ? pattern.split('.') : pattern;
      forEachAt(value, keys, 0, at, (field, path) => reportIssues(demanded, field, path, report));
    }
  };
  // An extension may give a name of the other era a shape of its own.
  const known =
    isMethod(method) && (era === undefined || senderOf(method, era) !== undefined) ? method : undefined;
  if (role === 'result') return checkResult(message, known, apply);
  if (role !== 'error') return checkCall(message, known, apply);
  const [dataEra, data] = shapes.ERROR_DATA.get(dig(body, 'error', 'code')) ?? [];
  if (data && (era ?? dataEra) === dataEra) apply(data, dig(body, 'error', 'data'), ['error', 'data']);
}

function checkCall({ role, era, body, params }: Message, method: Method | undefined, apply: Apply): void {
  checkParams(method, era, body, [], apply);
  const meta = params._meta;
  if (isObject(meta)) {
    apply(role === 'request' ? shapes.REQUEST_META : shapes.NOTIFICATION_META, meta, ['params', '_meta']);
    if (META.clientInfo in meta)
      apply(shapes.IMPLEMENTATION, meta[META.clientInfo], ['params', '_meta', META.clientInfo]);
  }
  if (era !== 'modern' || method === undefined || !('inputResponses' in params || 'requestState' in params))
    return;
  apply(shapes.RETRY, params, ['params']);
  for (const [key, answer] of objectsIn(params.inputResponses)) {
    const asked =
      'roots' in answer
        ? 'roots/list'
        : 'model' in answer || 'role' in answer
          ? 'sampling/createMessage'
          : 'elicitation/create';
    apply(shapes.RESULTS[asked] ?? shapes.ANY_RESULT, answer, ['params', 'inputResponses', key]);
  }
}

function checkParams(
  method: Method | undefined,
  era: Era | undefined,
  call: JsonObject,
  at: Path,
  apply: Apply,
): void {
  const params = 'params' in call ? call.params : {};
  const needsId = method === 'elicitation/create' && era === 'legacy' && dig(params, 'mode') === 'url';
  const shape = needsId ? shapes.LEGACY_URL_ELICITATION : method ? shapes.PARAMS[method] : shapes.ANY_PARAMS;
  apply(shape, params, [...at, 'params']);
}

function checkResult(message: Message, method: Method | undefined, apply: Apply): void {
  const { era, body, result } = message;
  const isQuestion = era === 'modern' && result.resultType === 'input_required';
  const standIn = isQuestion ? shapes.QUESTION : era === 'legacy' ? shapes.LEGACY_TASK : undefined;
  apply((isFinal(message) ? method && shapes.RESULTS[method] : standIn) ?? shapes.ANY_RESULT, body.result, [
    'result',
  ]);
  const server = dig(result, '_meta', META.serverInfo);
  if (server !== undefined) apply(shapes.IMPLEMENTATION, server, ['result', '_meta', META.serverInfo]);
  if (!isQuestion) return;
  for (const [key, question] of objectsIn(result.inputRequests)) {
    const asked = shapes.ASKED_BACK.find((name) => name === question.method);
    if (asked) checkParams(asked, era, question, ['result', 'inputRequests', key], apply);
  }
}

function objectsIn(map: unknown): [string, JsonObject][] {
  return isObject(map)
    ? Object.entries(map).filter((entry): entry is [string, JsonObject] => isObject(entry[1]))
    : [];
}

/** Visits the last key of a pattern, present or not, wherever its parents are. */
function forEachAt(
  value: unknown,
  keys: string[],
  depth: number,
  at: Path,
  visit: (value: unknown, path: Path) => void,
): void {
  const key = keys[depth];
  if (key === undefined) return visit(value, at);
  if (key !== '*') {
    const isVisited = isObject(value) && (depth === keys.length - 1 || key in value);
    if (isVisited) forEachAt(value[key], keys, depth + 1, [...at, key], visit);
  } else if (Array.isArray(value)) {
    value.forEach((item, position) => forEachAt(item, keys, depth + 1, [...at, position], visit));
  } else if (isObject(value) && at.at(-1) === 'properties') {
    for (const name in value) forEachAt(value[name], keys, depth + 1, [...at, name], visit);
  }
}
