import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

/** The kilobytes that a page fetches during some work, each response gzipped alike. */
export async function gzippedKilobytes(page: Page, work: () => Promise<unknown>) {
  const sizes: Promise<number>[] = [];
  const note = (response) => {
    const isFile = response.url().startsWith('http') && !response.url().includes('/api/') && response.ok();
    if (isFile) sizes.push(response.body().then((body) => gzipSync(body).length));
  };
  page.on('response', note);
  await work();
  page.off('response', note);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1000;
}
