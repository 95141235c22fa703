import type { Page } from '@playwright/test';
import { fakeApi, KEY } from '../../src/agent/fixtures/fake-api';
import { test as base, expect } from './app';

/** The app's address for Claude cannot be set, so the page's `fetch` is pointed at the fake. */
export async function divertClaude(page: Page, address: string) {
  await page.context().addInitScript((fake) => {
    const real = fetch;
    globalThis.fetch = (url, init) =>
      real(typeof url === 'string' ? url.replace('https://api.anthropic.com', fake) : url, init);
  }, address);
}

export const test = base.extend({
  api: async ({ page }, run) => {
    const api = await fakeApi();
    await divertClaude(page, api.address);
    await run(api);
    api.close();
    expect(api.refusals, 'requests that the API refused').toEqual([]);
  },
});

export async function enterKey(page: Page, typed = KEY) {
  await page.getByTestId('use-claude').click();
  await page.getByTestId('api-key').fill(typed);
  await page.getByTestId('save-key').click();
}
