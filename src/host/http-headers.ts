import { PROTOCOL_VERSION_META_KEY } from '@modelcontextprotocol/client';
import { HEADER_MARK, HEADER_NAME } from '@/wire/header-marks';
import { dig, textAt } from '@/wire/json';

const PLAIN_VALUE = /^[!-~](?:[ -~]*[!-~])?$/;
const NAMED_BY: Record<string, string> = {
  'tools/call': 'name',
  'prompts/get': 'name',
  'resources/read': 'uri',
};

function headerValue(text: string): string {
  if (PLAIN_VALUE.test(text) && !/^=\?base64\?.*\?=$/.test(text)) return text;
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return `=?base64?${btoa(bytes.join(''))}?=`;
}

/** The headers for a message written by hand: those of an earlier POST, with the ones that mirror the body redone. */
export function headersFor(message: unknown, earlier: Headers): Headers {
  const headers = new Headers([...earlier].filter(([name]) => !/^mcp-(method$|name$|param-)/.test(name)));
  const method = textAt(message, 'method');
  const version = textAt(message, 'params', '_meta', PROTOCOL_VERSION_META_KEY);
  const name = textAt(message, 'params', textAt(NAMED_BY, method));
  if (version) headers.set('mcp-protocol-version', headerValue(version));
  if (method && (version || earlier.has('mcp-method'))) headers.set('mcp-method', headerValue(method));
  if (name && headers.has('mcp-method')) headers.set('mcp-name', headerValue(name));
  return headers;
}

/** The `Mcp-Param-*` headers that a tool's schema asks for. In a browser the SDK leaves them out. */
export function paramHeaders(schema: unknown, args: unknown): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const [key, property] of Object.entries(dig(schema, 'properties') ?? {})) {
    const value = dig(args, key);
    const name = textAt(property, HEADER_MARK);
    if (typeof value === 'object') Object.assign(headers, value && paramHeaders(property, value));
    else if (value !== undefined && HEADER_NAME.test(name)) {
      headers[`Mcp-Param-${name}`] = headerValue(typeof value === 'string' ? value : JSON.stringify(value));
    }
  }
  return headers;
}
