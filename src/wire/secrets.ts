import type { TraceEvent } from './events';

export const MASK = '[masked]';

/** Masking anything shorter would garble ordinary text, such as an id that equals a one-digit token. */
const SHORTEST_SECRET = 8;

const SECRET_NAME =
  /auth(?:orization|entication)?$|cookie|api[-_]?key|[-_]key$|(?<!progress|page_?)token$|secret|passw(?:or)?d|credential|assertion$|verifier$|signature$|^(?:appid|sig|dpop|device_code)$/i;
const ANTHROPIC_KEY = /sk-ant-[\w-]{24,}/g;
const URL_USER = /(\/\/)[^\s/?#@"\\]+@/g;
const PARAMETER = /((?:^|[?&#]|\\u0026)([\w.%-]{1,64})=)[^&#\s"'\\]+/g;
const JSON_MEMBER = /("([\w.-]{1,64})"\s*:\s*")[^"\\]*(?:\\.[^"\\]*){0,500}/g;
const LOGGED_HEADER =
  /\b((?:authorization|cookie|x-api-key)["']?\s*[:=]\s*["']?(?:(?:bearer|basic|dpop) )?)[^"'\r\n]+/gi;
/** These hold no credential, or only repeat the body, which they must be seen to match. */
const PLAIN_HEADER = /^(?:access-control-|mcp-(?:name|method|param-))/;
const SCHEME = /^(?:bearer|basic|dpop) /i;

const secrets = new Set<string>();

/** From now on this text is masked in every event of every trace, as itself and as JSON or a URL would write it. */
export function registerSecret(secret: string): void {
  const bare = secret.trim().replace(SCHEME, '');
  if (bare.length < SHORTEST_SECRET) return;
  const inJson = JSON.stringify(bare).slice(1, -1);
  const inUrl = new URLSearchParams({ _: bare }).toString().slice(2);
  for (const form of [bare, inJson, inJson.replaceAll('/', '\\/'), inUrl]) secrets.add(form);
}

function maskKnown(text: string): string {
  let masked = text.includes('sk-ant-') ? text.replace(ANTHROPIC_KEY, MASK) : text;
  for (const secret of secrets) masked = masked.replaceAll(secret, MASK);
  return masked;
}

/** For a URL, a form or JSON outside MCP, where a credential is known by the name in front of it. */
function maskNamed(text: string): string {
  return text
    .replace(URL_USER, `$1${MASK}@`)
    .replace(PARAMETER, (whole, start: string, name: string) =>
      name === 'code' || name === 'key' || SECRET_NAME.test(name) ? start + MASK : whole,
    )
    .replace(JSON_MEMBER, (whole, start: string, name: string) =>
      SECRET_NAME.test(name) || (name === 'code' && /"(?:grant_type|state)"/.test(text))
        ? start + MASK
        : whole,
    );
}

function maskHeader([name, value]: [string, string]): [string, string] {
  if (PLAIN_HEADER.test(name)) return [name, maskKnown(value)];
  return [
    name,
    SECRET_NAME.test(name) ? (SCHEME.exec(value)?.[0] ?? '') + MASK : maskNamed(maskKnown(value)),
  ];
}

/** A line of a log, without the credentials that programs are apt to print. */
export function maskedLog(line: string): string {
  return maskNamed(maskKnown(line)).replace(LOGGED_HEADER, `$1${MASK}`);
}

/** The event without credentials: itself, if it had none. MCP and model text loses only exact secrets. */
export function masked(event: TraceEvent): TraceEvent {
  const raw = maskKnown(event.raw);
  switch (event.kind) {
    case 'http':
      return {
        ...event,
        raw: maskNamed(raw),
        url: maskNamed(maskKnown(event.url)),
        headers: Object.fromEntries(Object.entries(event.headers).map(maskHeader)),
      };
    case 'mcp':
      if (event.original !== undefined) return { ...event, raw, original: maskKnown(event.original) };
      return raw === event.raw ? event : { ...event, raw };
    case 'model':
      return raw === event.raw ? event : { ...event, raw };
    default:
      return { ...event, raw: maskedLog(raw) };
  }
}
