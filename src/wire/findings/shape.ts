import type { Era } from '../events';
import { dig, isObject, type JsonObject } from '../json';
import { isMethod, META, senderOf, type Method } from '../notes/methods';
import { MOST_PER_RULE, type Path } from './finding';
import { reportIssues } from './issues';
import { isFinal, type Message } from './message';
import * as shapes from './schemas';

type Apply = (shape: shapes.Shape, value: unknown, at: Path) => void;

/** Checks the fields of a message against its method's shape in its era. */
export function checkShape(message: Message): void {
  const { role, method, era, body, report } = message;
  const apply: Apply = ({ schema, demands }, value, at) => {
    reportIssues(schema, value, at, report);
    for (const { keys, schema: demanded, only } of demands) {
      if (only !== undefined && only !== era) continue;
      let faults = 0;
      forEachAt(value, keys, 0, [...at], (field, path) => {
        if (faults < MOST_PER_RULE && reportIssues(demanded, field, path, report)) faults += 1;
      });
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
  // A legacy cancellation needs none of its fields, but needs `params`.
  const params = 'params' in call || method === 'notifications/cancelled' ? call.params : {};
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

/** Visits the last key of a pattern, present or not, wherever its parents are. `path` is reused between visits. */
function forEachAt(
  value: unknown,
  keys: string[],
  depth: number,
  path: Path[number][],
  visit: (value: unknown, path: Path) => void,
): void {
  const key = keys[depth];
  if (key === undefined) return visit(value, path);
  if (typeof value !== 'object' || value === null) return;
  const enter = (child: unknown, name: string | number): void => {
    path.push(name);
    forEachAt(child, keys, depth + 1, path, visit);
    path.pop();
  };
  if (Array.isArray(value)) {
    if (key === '*') value.forEach(enter);
  } else if (key !== '*') enter(dig(value, key), key);
  else if (keys[depth - 1] === 'properties')
    for (const [name, child] of Object.entries(value)) enter(child, name);
}
