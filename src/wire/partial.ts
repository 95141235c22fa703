import { tryParse, type JsonObject } from './json';

const ID = String.raw`("[^"]{0,200}"|-?\d+)`;
const VERSION = String.raw`(?:"jsonrpc":"2\.0",)?`;
/** An id stands before the bulk of a message or after it. One in between belongs to something inside. */
const ID_FIRST = new RegExp(
  String.raw`^(?:\{${VERSION}(?:"method":"[^"]*",)?"id":|(?:method="[^"]*" )?id=)${ID}`,
);
const ID_LAST = new RegExp(String.raw`"id":${ID}(?:,"jsonrpc":"2\.0")?\}$`);
const KIND = /"?\b(?:method"?[:=]"([^"]*)"|(result|error)\b)/;
const ENDS = 500;

/** What can still be told of a message that a log cut short or only summed up: enough to name it and to pair it. */
export function envelopeOf(text: string): JsonObject | undefined {
  const head = text.slice(0, ENDS);
  const [, method, outcome] = KIND.exec(head) ?? [];
  const id = tryParse((ID_FIRST.exec(head) ?? ID_LAST.exec(text.slice(-ENDS)))?.[1] ?? '');
  if (method !== undefined) return id === undefined ? { method } : { id, method };
  return outcome === undefined ? undefined : { id, [outcome]: {} };
}
