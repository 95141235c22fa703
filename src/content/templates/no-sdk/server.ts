// MCP over stdio is one JSON-RPC message per line. That needs no library.
// This server speaks 2026-07-28, and the older handshake too.
import { createInterface } from 'node:readline';

const VERSION = '2026-07-28';
const VERSION_KEY = 'io.modelcontextprotocol/protocolVersion';
const serverInfo = { name: 'no-sdk', version: '1.0.0' };
const capabilities = { tools: {} };

const tool = {
  name: 'count_letters',
  description: 'Count the letters in a text.',
  inputSchema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
  annotations: { readOnlyHint: true },
};

interface Message {
  id?: string | number;
  method?: string;
  params?: { name?: string; arguments?: { text?: unknown }; _meta?: Record<string, unknown> };
}

function answer({ method, params }: Message) {
  // From 2026-07-28, every request names its version and every result says what kind it is.
  const requested = params?._meta?.[VERSION_KEY];
  if (requested !== undefined && requested !== VERSION) {
    return {
      error: { code: -32022, message: 'Unsupported version', data: { supported: [VERSION], requested } },
    };
  }
  const complete = requested
    ? { resultType: 'complete', _meta: { 'io.modelcontextprotocol/serverInfo': serverInfo } }
    : {};
  const cacheable = requested ? { ...complete, ttlMs: 0, cacheScope: 'public' } : {};

  switch (method) {
    case 'server/discover':
      return { result: { supportedVersions: [VERSION], capabilities, ...cacheable } };
    case 'initialize':
      return { result: { protocolVersion: '2025-11-25', capabilities, serverInfo } };
    case 'ping':
      return { result: complete };
    case 'tools/list':
      return { result: { tools: [tool], ...cacheable } };
    case 'tools/call':
      if (params?.name !== tool.name) return { error: { code: -32602, message: 'Unknown tool' } };
      return { result: { ...countLetters(params.arguments?.text), ...complete } };
    default:
      return { error: { code: -32601, message: 'Method not found' } };
  }
}

function countLetters(text: unknown) {
  if (typeof text !== 'string') {
    return { isError: true, content: [{ type: 'text', text: '"text" must be a string.' }] };
  }
  return { content: [{ type: 'text', text: String(text.match(/\p{Letter}/gu)?.length ?? 0) }] };
}

function send(message: object) {
  process.stdout.write(JSON.stringify({ jsonrpc: '2.0', ...message }) + '\n');
}

createInterface({ input: process.stdin }).on('line', (line) => {
  let message: Message | null;
  try {
    message = JSON.parse(line);
  } catch {
    return send({ error: { code: -32700, message: 'Parse error' } });
  }
  // A message with no id is a notification, and must get no reply.
  if (message?.id !== undefined) send({ id: message.id, ...answer(message) });
});
