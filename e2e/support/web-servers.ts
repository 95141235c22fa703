import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { McpServer as OlderServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';

/** Serves on loopback. `allowed` is the headers that pages may send; with none, there is no CORS at all. */
export async function serve(handler, allowed: string | null = '*, authorization') {
  const server = createServer((request, response) => {
    if (allowed)
      for (const [name, value] of Object.entries({
        'allow-origin': '*',
        'allow-methods': '*',
        'allow-headers': allowed,
        'expose-headers': '*',
      }))
        response.setHeader(`access-control-${name}`, value);
    if (request.method === 'OPTIONS') response.writeHead(204).end();
    else handler(request, response);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

export function teaHandler(calls: string[] = []) {
  const mcp = createMcpHandler(() => {
    const server = new McpServer({ name: 'tea', version: '1.0.0' });
    server.registerTool('pour', {}, () => ({ content: [{ type: 'text', text: 'poured' }] }));
    server.registerTool('hang', {}, () => new Promise(() => calls.push('hang')));
    return server;
  });
  const handle = toNodeHandler(mcp);
  return (request, response) =>
    request.url === '/mcp' ? handle(request, response) : response.writeHead(404).end();
}

/** Streamable HTTP with sessions, which it can forget as a restarted server would. */
export function sessionHandler() {
  const sessions = new Map();
  let cups = 0;
  async function open() {
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
    });
    const server = new OlderServer({ name: 'tea', version: '1.0.0' });
    server.registerTool('pour', {}, () => ({ content: [{ type: 'text', text: `cup ${++cups}` }] }));
    await server.connect(transport);
    return transport;
  }
  async function handle(request, response) {
    const id = request.headers['mcp-session-id'];
    const transport = id ? sessions.get(id) : await open();
    return transport ? transport.handleRequest(request, response) : response.writeHead(404).end();
  }
  return { handle, forget: () => sessions.clear() };
}

export function olderHandler() {
  let transport;
  return (request, response) => {
    if (request.method === 'POST')
      return request.url.startsWith('/messages')
        ? transport.handlePostMessage(request, response)
        : response.writeHead(405).end();
    const server = new OlderServer({ name: 'tea', version: '1.0.0' });
    server.registerTool('pour', {}, () => ({ content: [{ type: 'text', text: 'poured' }] }));
    return server.connect((transport = new SSEServerTransport('/messages', response)));
  };
}
