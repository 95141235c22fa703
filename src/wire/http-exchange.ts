import type { Entry } from './entry';
import type { HttpEvent } from './events';
import { MASK } from './secrets';

export type HttpHead = Entry & { event: HttpEvent };

export interface HttpExchange {
  request?: HttpHead;
  response?: HttpHead;
  /** The body of the request. */
  sent: string;
}

/** Headers that curl writes itself, or that would make it expect an encoding that it was not asked to read. */
const LEFT_TO_CURL = /^(?:host|content-length|connection|accept-encoding|transfer-encoding)$/;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

/** The HTTP request and response that an entry is part of, or travelled in. */
export function httpExchangeOf({ event }: Entry, entries: readonly Entry[]): HttpExchange | undefined {
  if ((event.kind !== 'mcp' && event.kind !== 'http') || event.exchange === undefined) return undefined;
  const exchange: HttpExchange = { sent: '' };
  for (const entry of entries) {
    const other = entry.event;
    if (other.kind !== 'mcp' && other.kind !== 'http') continue;
    if (other.exchange !== event.exchange || other.connection !== event.connection) continue;
    if (other.kind === 'http')
      exchange[entry.role === 'request' ? 'request' : 'response'] = entry as HttpHead;
    if (other.kind === 'mcp' ? other.from === 'client' : entry.role === 'request')
      exchange.sent ||= other.raw;
  }
  return (exchange.request ?? exchange.response) && exchange;
}

/** One word for a POSIX shell. Control characters go, since a terminal acts on them as they are pasted. */
function quoted(text: string): string {
  return `'${text.replace(/[^\P{Cc}\n]/gu, ' ').replaceAll("'", `'\\''`)}'`;
}

/** The request as a command, without the credentials that were masked. Undefined unless its address is HTTP. */
export function toCurl({ request, sent }: HttpExchange): string | undefined {
  if (!request || !/^https?:\/\//i.test(request.event.url)) return undefined;
  const { method, url, headers } = request.event;
  const oneLine = (text: string): string => quoted(text.replaceAll('\n', ' '));
  const kept = Object.entries(headers).filter(
    ([name, value]) => HEADER_NAME.test(name) && !LEFT_TO_CURL.test(name) && !value.includes(MASK),
  );
  return [
    `curl --globoff --request ${oneLine(method)} --url ${oneLine(url.replace(`${MASK}@`, ''))}`,
    ...kept.map(([name, value]) => `--header ${oneLine(`${name}: ${value}`)}`),
    // Unlike --data, this never reads a file when the body starts with @.
    ...(sent ? [`--data-raw ${quoted(sent)}`] : []),
  ].join(' \\\n  ');
}
