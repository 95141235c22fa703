import { readFile, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { lookup } from 'mrmime';

const TEXTUAL = /^text\/|json|xml|javascript/;

interface Asset {
  etag: string;
  type: string;
  plain: Buffer;
  gzipped?: Buffer;
}

async function loadAsset(file: string, etag: string): Promise<Asset> {
  const plain = await readFile(file);
  const type = lookup(file) ?? 'application/octet-stream';
  if (!TEXTUAL.test(type)) return { etag, type, plain };
  return { etag, type: `${type}; charset=utf-8`, plain, gzipped: await promisify(gzip)(plain) };
}

/** Serves a built site. Each file is compressed once, however many students ask for it. */
export function staticFiles(root: string): (request: IncomingMessage, response: ServerResponse) => void {
  const loaded = new Map<string, { etag: string; asset: Promise<Asset> }>();

  async function find(path: string): Promise<Asset> {
    const file = join(root, decodeURIComponent(path.endsWith('/') ? `${path}index.html` : path));
    if (!file.startsWith(join(root, sep))) throw new Error('Outside the site');
    const { size, mtimeMs } = await stat(file);
    const etag = `W/"${size}-${mtimeMs}"`;
    const known = loaded.get(file);
    if (known?.etag === etag) return known.asset;
    const asset = loadAsset(file, etag);
    loaded.set(file, { etag, asset });
    return asset;
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
    }
    const [path = '/'] = (request.url ?? '/').split('?');
    const asset = await find(path).catch(() => undefined);
    if (!asset) return void response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');

    const headers = {
      etag: asset.etag,
      vary: 'accept-encoding',
      // Only the names under assets/ change with their content.
      'cache-control': path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      'x-content-type-options': 'nosniff',
    };
    if (request.headers['if-none-match'] === asset.etag) return void response.writeHead(304, headers).end();
    const gzipped = request.headers['accept-encoding']?.includes('gzip') ? asset.gzipped : undefined;
    const body = gzipped ?? asset.plain;
    response.writeHead(200, {
      ...headers,
      'content-type': asset.type,
      'content-length': body.length,
      ...(gzipped && { 'content-encoding': 'gzip' }),
    });
    response.end(body);
  }

  return (request, response) => void answer(request, response);
}
