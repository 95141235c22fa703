import type { HttpEvent } from '../events';
import { dig } from '../json';
import { META } from '../notes/methods';
import type { Connection } from './connection';
import type { Request } from './ledger';
import { quote, type Message, type Report } from './message';

const SESSION = 'mcp-session-id';
const NAMED_BY: Record<string, string> = {
  'tools/call': 'name',
  'prompts/get': 'name',
  'resources/read': 'uri',
};

interface Exchanges {
  /** Those that have had no response yet. */
  open: Map<string, { head?: HttpEvent; request?: Request }>;
  session?: { id: string; url: string };
}

function exchanges(): Exchanges {
  return { open: new Map() };
}

/** Follows the head of a request or response. A POST is judged with the message that it carries. */
export function checkHttpHead(event: HttpEvent, connection: Connection, report: Report): void {
  const state = connection.state(exchanges);
  const exchange = state.open.get(event.exchange);
  if (event.status === undefined) {
    state.open.set(event.exchange, { ...exchange, head: event });
    if (event.method === 'GET' || event.method === 'DELETE') checkSession(event, state, report);
    return;
  }
  state.open.delete(event.exchange);
  const issued = event.headers[SESSION];
  if (exchange?.request?.method === 'initialize' && issued !== undefined)
    state.session = { id: issued, url: event.url };
  else if (
    event.url === state.session?.url &&
    (event.status === 404 || (event.method === 'DELETE' && event.status < 300))
  ) {
    state.session = undefined;
  }
  // A client may send a refused request again as it was, for instance once it has signed in.
  if ((event.status === 0 || event.status >= 300) && exchange?.request?.state === 'open')
    exchange.request.state = 'lost';
}

export function checkHttpMessage(
  { event, from, role, method = '', era, params, request, report }: Message,
  connection: Connection,
): void {
  if (event.exchange === undefined || from !== 'client') return;
  const state = connection.state(exchanges);
  const head = state.open.get(event.exchange)?.head;
  if (role === 'request') state.open.set(event.exchange, { head, request });
  if (!head) return;
  if (era === 'legacy' && !(role === 'request' && method === 'initialize')) checkSession(head, state, report);
  if (era !== 'modern' || role !== 'request') return;

  const accept = head.headers.accept?.toLowerCase() ?? '';
  if (!accept.includes('application/json') || !accept.includes('text/event-stream'))
    report('http-accept', ['headers', 'accept']);
  const mirrored = {
    'MCP-Protocol-Version': dig(params, '_meta', META.version),
    'Mcp-Method': method,
    'Mcp-Name': Object.hasOwn(NAMED_BY, method) ? params[NAMED_BY[method] ?? ''] : undefined,
  };
  for (const [name, expected] of Object.entries(mirrored)) {
    const sent = head.headers[name.toLowerCase()];
    if (typeof expected !== 'string' || (sent !== undefined && decodeHeader(sent) === expected)) continue;
    report(
      'http-header',
      ['headers', name.toLowerCase()],
      name,
      quote(expected),
      sent === undefined ? sent : quote(sent),
    );
  }
}

function checkSession({ url, headers }: HttpEvent, { session }: Exchanges, report: Report): void {
  if (session?.url === url && headers[SESSION] !== session.id) report('session-id', ['headers', SESSION]);
}

function decodeHeader(value: string): string | undefined {
  const encoded = /^=\?base64\?(.*)\?=$/.exec(value)?.[1];
  if (encoded === undefined) return value;
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0)));
  } catch {
    return undefined;
  }
}
