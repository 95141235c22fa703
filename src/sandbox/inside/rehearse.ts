/** The SDKs build their schemas on first use, which is most of a start. A waiting worker gets that done on a throwaway server. */
import type * as V1 from '@modelcontextprotocol/sdk/server/mcp.js';
import type * as V2 from '@modelcontextprotocol/server';
import type * as Stdio from '@modelcontextprotocol/server/stdio';
import type * as Zod from 'zod';
import { PROTOCOL_VERSIONS } from '../../wire/events';
import { requireLibrary } from './libraries';

const [SERVER, STDIO, OLDER_SERVER] = [
  '@modelcontextprotocol/server',
  '@modelcontextprotocol/server/stdio',
  '@modelcontextprotocol/sdk/server/mcp.js',
];
const INFO = { name: 'rehearsal', version: '1' };
const META = {
  'io.modelcontextprotocol/protocolVersion': PROTOCOL_VERSIONS.modern,
  'io.modelcontextprotocol/clientCapabilities': {},
};
const CALLS = { 'tools/list': {}, 'tools/call': { name: 'tool', arguments: { text: '' } } };

const answer = (): { content: { type: 'text'; text: string }[] } => ({
  content: [{ type: 'text', text: '' }],
});

async function talk(
  connect: (transport: V2.Transport) => unknown,
  requests: Record<string, object>,
  _meta?: object,
): Promise<void> {
  let onReply: (() => void) | undefined;
  const transport: V2.Transport = {
    start: async () => {},
    send: async () => onReply?.(),
    close: async () => transport.onclose?.(),
  };
  await connect(transport);
  for (const [id, [method, params]] of Object.entries(requests).entries()) {
    await new Promise<void>((resolve) => {
      onReply = resolve;
      transport.onmessage?.({
        jsonrpc: '2.0',
        id,
        method,
        params: { ...params, _meta },
      } as V2.JSONRPCMessage);
    });
  }
  await transport.close();
}

function rehearseV2(inputSchema: Zod.ZodObject | undefined): Promise<void> {
  const createServer = (): V2.McpServer => {
    const server = new (requireLibrary<typeof V2>(SERVER).McpServer)(INFO);
    server.registerTool('tool', { inputSchema }, answer);
    return server;
  };
  const { serveStdio } = requireLibrary<typeof Stdio>(STDIO);
  return talk(
    (transport) => serveStdio(createServer, { transport }),
    { 'server/discover': {}, ...CALLS },
    META,
  );
}

function rehearseV1(inputSchema: Zod.ZodObject | undefined): Promise<void> {
  const server = new (requireLibrary<typeof V1>(OLDER_SERVER).McpServer)(INFO);
  server.registerTool('tool', { inputSchema }, answer);
  const initialize = { protocolVersion: PROTOCOL_VERSIONS.legacy, capabilities: {}, clientInfo: INFO };
  return talk((transport) => server.connect(transport as Parameters<typeof server.connect>[0]), {
    initialize,
    ...CALLS,
  });
}

const rehearsed = new Set<unknown>();

export function rehearse(libraries: string[]): void {
  const play = libraries.includes(OLDER_SERVER)
    ? rehearseV1
    : libraries.includes(SERVER) && libraries.includes(STDIO) && rehearseV2;
  if (!play || rehearsed.has(play)) return;
  rehearsed.add(play);
  const z = libraries.includes('zod') ? requireLibrary<typeof Zod>('zod') : undefined;
  void play(z?.object({ text: z.string() }));
}
