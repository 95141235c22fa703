import { dig, isObject } from '../json';
import type { Connection } from './connection';
import { clip, isFinal, quote, type Message } from './message';
import { toolListing } from './tool-list';

const RESULT_FIELDS = new Set(['content', 'structuredContent', 'isError', 'resultType', '_meta']);
/** How the TypeScript SDKs report a handler that returned something other than a result. */
const NOT_A_RESULT =
  /Invalid tools\/call result|^Cannot read properties of (?:undefined|null) \(reading '(?:content|isError|structuredContent)'\)$/;
const OUTPUT_REFUSED = /^(?:MCP error -32602: )?Output validation error: /;

export function checkToolResult(message: Message, connection: Connection): void {
  const { method, body, result, report } = message;
  if (method !== 'tools/call') return;
  const refusal = dig(body, 'error', 'message');
  if (typeof refusal === 'string' && NOT_A_RESULT.test(refusal))
    report('handler-result', ['error', 'message'], undefined);
  if (!isFinal(message) || !isObject(body.result)) return;
  const { content } = result;
  if (content === undefined) report('missing-content', ['result', 'content']);
  if (result.isError === true) return explainToolError(message);

  if (Array.isArray(content) && 'structuredContent' in result) {
    if (!content.some((block) => dig(block, 'type') === 'text'))
      report('structured-without-text', ['result', 'content']);
  } else if (Array.isArray(content) && content.length === 0) {
    // The SDKs fill in an empty `content` and pass the handler's own fields along.
    const stray = Object.keys(result).find((key) => !RESULT_FIELDS.has(key));
    if (stray !== undefined) report('handler-result', ['result', stray], quote(stray));
  }
  checkPromise(message, connection);
}

function explainToolError({ result, report }: Message): void {
  const path = ['result', 'content', 0, 'text'];
  const text = dig(result, 'content', 0, 'text');
  if (typeof text !== 'string') return;
  if (OUTPUT_REFUSED.test(text))
    report('output-refused', path, text.includes('no structured content') ? 'missing' : 'mismatch');
  else if (NOT_A_RESULT.test(text)) report('handler-result', path, undefined);
}

function checkPromise({ event, result, request, report }: Message, connection: Connection): void {
  const schema =
    request?.target === undefined ? undefined : connection.state(toolListing).outputs.get(request.target);
  if (!schema) return;
  const path = ['result', 'structuredContent'];
  if (!('structuredContent' in result)) return report('structured-missing', path, quote(request?.target));
  try {
    const mismatch = schema.mismatch(result.structuredContent, event.raw.length);
    if (mismatch)
      report('structured-mismatch', [...path, ...mismatch.path], mismatch.keyword, clip(mismatch.detail));
  } catch {
    report('too-complex', path);
  }
}
