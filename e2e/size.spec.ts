import { ask, expect, openPlayground, test } from './support/app';
import { gzippedKilobytes } from './support/first-load';

const BUDGET_KB = 435;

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
        await expect(page.getByRole('main')).toContainText('112');
      });
      expect(size).toBeLessThanOrEqual(BUDGET_KB);
    });

    test('the playground answers within the budget', async ({ page }) => {
      const size = await gzippedKilobytes(page, async () => {
        await openPlayground(page);
        await expect(await ask(page, question)).toContainText('112');
      });
      expect(size).toBeLessThanOrEqual(BUDGET_KB);
    });
  });
}
