import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ask, expect, openPlayground, runTool, test } from './support/app';
import { gzippedKilobytes } from './support/first-load';

const BUDGET_KB = 435;
/** Half of what the official Inspector fetches for the same call. */
const EXPLORER_BUDGET_KB = 467;

/** Ends in the frame that shows the answer, since more is fetched soon after. */
const answered = (page, selector) =>
  page.waitForFunction((within) => / 112[.。]/.test(document.querySelector(within)?.textContent), selector);

test('the whole app, which is what offline use fetches, is within 5 MB', () => {
  const files = readdirSync('dist', { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const sizes = files.map(({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(5e6);
});

test('a call in the explorer that needs the file system too is within its budget', async ({ page }) => {
  const size = await gzippedKilobytes(page, async () => {
    await openPlayground(page);
    const shown = page.waitForFunction(() => document.querySelector('main').textContent.includes('No notes'));
    await Promise.all([shown, runTool(page, 'list_notes')]);
  });
  expect(size).toBeLessThanOrEqual(EXPLORER_BUDGET_KB);
});

for (const [locale, question] of [
  ['en-US', 'What is sqrt(144) + 10^2?'],
  ['zh-CN', 'sqrt(144) + 10^2 等于多少？'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the front page answers within the budget', async ({ page }) => {
      const size = await gzippedKilobytes(page, async () => {
        await page.goto('');
        await page.getByTestId('first-call').click();
        await answered(page, 'main');
      });
      expect(size).toBeLessThanOrEqual(BUDGET_KB);
    });

    test('the playground answers within the budget', async ({ page }) => {
      const size = await gzippedKilobytes(page, async () => {
        await openPlayground(page);
        await ask(page, question);
        await answered(page, '[data-testid="chat-answer"]');
      });
      expect(size).toBeLessThanOrEqual(BUDGET_KB);
    });
  });
}
