import { gzipSync } from 'node:zlib';
import type { Page, Request } from '@playwright/test';

/** The kilobytes of files that a page asks for during some work, each gzipped alike. */
export async function gzippedKilobytes(page: Page, work: () => Promise<unknown>) {
  const addresses = new Set<string>();
  const note = (request: Request) => addresses.add(request.url());
  page.on('request', note);
  await work();
  page.off('request', note);
  const { origin } = new URL(page.url());
  const files = [...addresses].filter((address) => address.startsWith(origin) && !address.includes('/api/'));
  // Fetched again, since the browser keeps no body for what the page read as a blob.
  const sizes = await Promise.all(
    files.map(async (address) => gzipSync(await (await fetch(address)).arrayBuffer()).length),
  );
  return sizes.reduce((sum, size) => sum + size) / 1000;
}
