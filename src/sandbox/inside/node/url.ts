import path from 'node:path';

function fileURLToPath(url: string | URL): string {
  const { protocol, pathname } = new URL(url);
  if (protocol === 'file:') return decodeURIComponent(pathname);
  throw Object.assign(new TypeError('The URL must be of scheme file'), { code: 'ERR_INVALID_URL_SCHEME' });
}

function pathToFileURL(file: string): URL {
  const absolute = path.resolve(file) + (/.\/$/.test(file) ? '/' : '');
  return new URL(`file://${absolute.replace(/[%#?\\\n\r\t]/g, encodeURIComponent)}`);
}

export default { URL, URLSearchParams, fileURLToPath, pathToFileURL };
