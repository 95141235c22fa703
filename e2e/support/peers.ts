// Software that we did not write, installed on demand. None of it is a dependency of the project.
import { execFileSync, execSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CACHE = fileURLToPath(new URL('../../node_modules/.cache/peers', import.meta.url));

/** The folder of a published package. */
export function peer(name: string, version: string) {
  const prefix = join(CACHE, `${name.replace(/.*\//, '')}-${version}`);
  const folder = join(prefix, 'node_modules', name);
  if (!existsSync(folder)) {
    mkdirSync(prefix, { recursive: true });
    execSync(`npm install --prefix . --ignore-scripts --loglevel error ${name}@${version}`, {
      cwd: prefix,
      stdio: ['ignore', 2, 2],
    });
  }
  return folder;
}

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  probe.close();
  return port;
}

/** The official tools need a newer Node than the project does. */
export function newerNode() {
  const node = process.env.GLASSBOX_NEWER_NODE ?? process.execPath;
  const major = Number.parseInt(execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' }));
  return major >= 22 ? node : undefined;
}

export function requireNewerNode() {
  const node = newerNode();
  if (!node) throw new Error('Set GLASSBOX_NEWER_NODE to the path of Node 22 or later.');
  return node;
}
