import type { McpEvent } from '../events';
import { dig, isObject, tryParse } from '../json';
import { quote, type Report } from './message';

/** A message may begin with any of its keys. */
const MESSAGE_START = /\{\s*"(?:jsonrpc|result|method|id|error)"/g;
const MOST_STARTS_TRIED = 4;

/** Says what is wrong with a text that is no JSON-RPC message at all. */
export function reportUnreadable(event: McpEvent, body: unknown, report: Report): void {
  const isStdout = event.from === 'server' && event.exchange === undefined;
  const meantAsMessage =
    body === undefined ? /^\s*\{\s*"jsonrpc"/.test(event.raw) : isObject(body) && 'jsonrpc' in body;
  const glued = isStdout && body === undefined ? textBeforeMessage(event.raw) : undefined;
  if (glued !== undefined) report('glued-output', [], quote(glued));
  else if (isStdout && !meantAsMessage) report('stray-output', []);
  else report(body === undefined ? 'not-json' : 'not-a-message', []);
}

function textBeforeMessage(line: string): string | undefined {
  let tried = 0;
  for (const { index } of line.matchAll(MESSAGE_START)) {
    if (index > 0 && dig(tryParse(line.slice(index)), 'jsonrpc') !== undefined) return line.slice(0, index);
    if (++tried === MOST_STARTS_TRIED) break;
  }
  return undefined;
}
