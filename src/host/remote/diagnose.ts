import { UnsupportedProtocolVersionError } from '@modelcontextprotocol/client';
import type { Phrase } from '@/i18n/catalogue';
import { Problem } from '@/i18n/problem';
import { remotePhrase, remoteProblem } from '@/i18n/remote';
import { clip } from '@/wire/describe';
import { listAt, textAt, tryParse } from '@/wire/json';
import { isLoopback } from './address';

const PROBE_TIMEOUT_MS = 5000;
const MCP_HEADERS =
  'Content-Type Authorization MCP-Protocol-Version Mcp-Method Mcp-Name Mcp-Session-Id Last-Event-ID'.split(
    ' ',
  );

interface Failed {
  error: unknown;
  /** The names of the headers that were sent. */
  headers: string[];
}

/** How a request ended. `body` is read only from a refusal. */
export type Outcome = Failed | { response: Response; body: string };

interface Place {
  url: URL;
  relay?: unknown;
}

/** The origin of the page, where a browser's rules apply. */
function originFor({ relay }: Place): string | undefined {
  return relay ? undefined : globalThis.location?.origin;
}

function answers(url: URL, mode: RequestMode, names: string[] = []): Promise<boolean> {
  const headers = names.map((name): [string, string] => [name, '-']);
  const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
  return fetch(url, { method: 'HEAD', mode, headers, signal, credentials: 'omit', cache: 'no-store' }).then(
    () => true,
    () => false,
  );
}

/**
 * A browser gives one error for every failed request. Plainer requests to the same address tell whether its
 * rules were the cause.
 */
async function browserRule(place: Place, { headers }: Failed): Promise<Problem | undefined> {
  const { url } = place;
  const origin = originFor(place);
  if (origin === undefined) return undefined;
  if (origin.startsWith('https:') && url.protocol === 'http:' && !isLoopback(url)) {
    return remoteProblem(({ diagnosis }) => `${diagnosis.mixedContent}\n${diagnosis.relay}`);
  }
  if (!(await answers(url, 'no-cors')) || (await answers(url, 'cors', headers))) return undefined;
  const known = new Set(['accept', ...MCP_HEADERS.map((name) => name.toLowerCase())]);
  const allow = [...MCP_HEADERS, ...headers.filter((name) => !known.has(name))].join(', ');
  const allowsOrigin = await answers(url, 'cors');
  return remoteProblem(
    ({ diagnosis }) =>
      `${allowsOrigin ? diagnosis.corsHeaders(allow) : diagnosis.cors(origin, allow)}\n${diagnosis.relay}`,
  );
}

/** Why a request failed on a connection that was working. */
export async function diagnoseLoss(place: Place, failed: Failed): Promise<Phrase> {
  return (await browserRule(place, failed))?.phrase ?? remotePhrase((text) => text.lost.dropped);
}

function diagnoseResponse(place: Place, response: Response, body: string): Problem | undefined {
  const { status } = response;
  const parsed = tryParse(body);
  const said = clip(textAt(parsed, 'error', 'message') || textAt(parsed, 'error_description') || body, 200);
  const type = clip(response.headers.get('content-type')?.split(';')[0] ?? '');
  const quote = type === 'text/html' ? '' : said;
  const supported = listAt(parsed, 'error', 'data', 'supported').map(String).join(', ');
  if (supported) return remoteProblem((text) => text.diagnosis.version(clip(supported)));
  if (response.type === 'opaqueredirect' || (status >= 300 && status < 400)) {
    return remoteProblem((text) => text.diagnosis.redirect);
  }
  if (status === 401) return remoteProblem((text) => text.diagnosis.unauthorized(quote));
  if (status === 403) return remoteProblem((text) => text.diagnosis.forbidden(quote));
  if (status === 404 || status === 405) {
    return remoteProblem((text) => text.diagnosis.wrongPath(status, clip(place.url.pathname)));
  }
  if (status === 400 && originFor(place) && /session|not initialized/i.test(said)) {
    return remoteProblem((text) => text.diagnosis.hiddenSession);
  }
  if (status >= 400) return remoteProblem((text) => text.diagnosis.status(status, quote));
  if (status !== 202 && type !== 'application/json' && type !== 'text/event-stream') {
    return remoteProblem((text) => text.diagnosis.notMcp(type));
  }
  return undefined;
}

/** Says in plain words why connecting ended in `error`. */
export async function diagnose(place: Place, outcome: Outcome | undefined, error: unknown): Promise<unknown> {
  if (outcome && 'error' in outcome) {
    if (outcome.error instanceof Problem) return outcome.error;
    // Only the relay learns the reason.
    const reason = place.relay ? ` (${clip(textAt(outcome.error, 'message'), 200)})` : '';
    return (
      (await browserRule(place, outcome)) ??
      remoteProblem((text) => text.diagnosis.unreachable(place.url.host + reason))
    );
  }
  if (error instanceof Problem || !(error instanceof Error)) return error;
  const offered =
    error instanceof UnsupportedProtocolVersionError
      ? error.supported.join(', ')
      : /protocol version is not supported: (.*)/.exec(error.message)?.[1];
  if (offered) return remoteProblem((text) => text.diagnosis.version(clip(offered)));
  const known = outcome && diagnoseResponse(place, outcome.response, outcome.body);
  if (known) return known;
  const unreadable = [error, error.cause].some((cause) =>
    /^(SyntaxError|\$?ZodError)$/.test((cause as Error | undefined)?.name ?? ''),
  );
  return unreadable ? remoteProblem((text) => text.diagnosis.notMcp('JSON')) : error;
}
