import { randomBytes, timingSafeEqual } from 'node:crypto';
import { createServer, STATUS_CODES, type IncomingMessage } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';
import type { BridgedServer, ServersFrame } from '@/host/remote/bridge-protocol';
import { listen, LOOPBACK } from '../listen';
import type { Target } from '../target';
import { Outlet } from './outlet';
import { relayRequest } from './relay';
import { runProgram } from './run';

export interface Bridge {
  port: number;
  token: string;
  /** Tells every open page that a server's source changed. */
  announceChange: (name: string) => void;
}

function describe(target: Target): BridgedServer {
  if ('url' in target) return { name: target.name, url: target.url };
  const words = [target.command, ...target.args].map((word) => (/\s/.test(word) ? `"${word}"` : word));
  return { name: target.name, command: words.join(' ') };
}

function sameSecret(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Lets the app at `appPort` reach the targets. It has a loopback port of its own, whatever `--host` says. */
export async function startBridge(targets: Target[], appPort: number): Promise<Bridge> {
  const token = randomBytes(24).toString('hex');
  const origins = [LOOPBACK, 'localhost'].map((host) => new URL(`http://${host}:${appPort}`).origin);
  const pages = new Set<Outlet<ServersFrame>>();
  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer((_request, response) => response.writeHead(403).end());
  const port = await listen(server, LOOPBACK, 0);

  function listServers(socket: WebSocket): void {
    const page = new Outlet<ServersFrame>(socket);
    pages.add(page);
    page.closed.addEventListener('abort', () => pages.delete(page));
    void page.send({ type: 'servers', servers: targets.map(describe) });
  }

  /** The job that a request asks for, or the status that refuses it. */
  function admit({ headers, url = '' }: IncomingMessage): ((socket: WebSocket) => unknown) | number {
    if (headers.host !== `${LOOPBACK}:${port}` || !origins.includes(headers.origin ?? '')) return 403;
    // A page cannot set a header on a WebSocket other than this one, and an address ends up in logs.
    if (!sameSecret(headers['sec-websocket-protocol'] ?? '', token)) return 401;
    const [path, query] = url.split('?');
    if (path === '/servers') return listServers;
    const target = targets.find(({ name }) => name === new URLSearchParams(query).get('name'));
    if (path === '/run' && target && 'command' in target) return (to) => runProgram(target, new Outlet(to));
    if (path === '/relay' && target && 'url' in target) return (to) => relayRequest(target, new Outlet(to));
    return 404;
  }

  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const job = admit(request);
    if (typeof job === 'number')
      socket.end(`HTTP/1.1 ${job} ${STATUS_CODES[job]}\r\nconnection: close\r\n\r\n`);
    else sockets.handleUpgrade(request, socket, head, job);
  });

  return {
    port,
    token,
    announceChange: (name) => pages.forEach((page) => void page.send({ type: 'changed', name })),
  };
}
