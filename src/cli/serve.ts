import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import open from 'open';
import { BRIDGE_FILE } from '@/host/remote/bridge-protocol';
import { startBridge, type Bridge } from './bridge/bridge';
import { stopChildren } from './child';
import { ENDING_SIGNALS, exitCodeOf, Failure } from './failure';
import { listen, LOOPBACK } from './listen';
import { staticFiles } from './static-files';
import type { Target } from './target';
import { text } from './text';
import { watchSource } from './watch';

export const EVERY_ADDRESS = '0.0.0.0';

interface ServeOptions {
  site: string;
  port: number;
  host?: string;
  open: boolean;
  watch: boolean;
  targets: Target[];
}

function roomAddresses(host: string): string[] {
  if (host !== EVERY_ADDRESS) return [host.includes(':') ? `[${host}]` : host];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

export async function serve({ site, host, targets, ...options }: ServeOptions): Promise<void> {
  if (!existsSync(join(site, 'index.html'))) throw new Failure(text.notBuilt);
  const files = staticFiles(site);
  let bridge: Bridge | undefined;
  const answer: RequestListener = (request, response) => {
    const wantsBridge = request.url === `/${BRIDGE_FILE}` && request.socket.remoteAddress?.endsWith(LOOPBACK);
    if (!bridge || !wantsBridge) return files(request, response);
    response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' });
    response.end(JSON.stringify({ port: bridge.port }));
  };

  // The teacher's own work is saved under the loopback address, so that is served in every case.
  const coversLoopback = host === EVERY_ADDRESS || host === '::';
  const port = await listen(createServer(answer), coversLoopback ? host : LOOPBACK, options.port);
  const shared = host !== undefined && host !== LOOPBACK && host !== 'localhost';
  if (shared && !coversLoopback) await listen(createServer(answer), host, port);

  let link = `http://${LOOPBACK}:${port}/`;
  const lines = [text.serving(link)];
  if (shared) {
    const addresses = roomAddresses(coversLoopback ? EVERY_ADDRESS : host);
    lines.push(...addresses.map((address) => text.room(`http://${address}:${port}/`)));
  }
  if (targets.length > 0) {
    const { token, announceChange } = (bridge = await startBridge(targets, port));
    for (const target of options.watch ? targets : []) {
      if ('url' in target) continue;
      const folders = await watchSource(target, () => announceChange(target.name));
      lines.push(text.watching(target.name, folders.join(', ')));
    }
    link += `#/local/${token}`;
    // The link that works comes first: it is the one that people, and scripts, pick up.
    lines[0] = text.bridging(targets.map(({ name }) => name).join(', '), link);
  }

  for (const signal of ENDING_SIGNALS) {
    process.on(signal, () => void stopChildren().then(() => process.exit(exitCodeOf(signal))));
  }
  console.log([...lines, text.stopHint].join('\n'));
  // Where there is no browser to open, the printed link is the answer.
  if (options.open) await open(link).catch(() => {});
}
