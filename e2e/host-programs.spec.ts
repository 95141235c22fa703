import { type Page } from '@playwright/test';
import { expect, openPlayground, test } from './support/app';

async function run(page: Page, name: string) {
  await page.getByRole('button', { name, exact: true }).click();
  await page.getByTestId('host-run').click();
  return page.getByTestId('host-output');
}

test('the three host programs answer with no key', async ({ page }) => {
  await openPlayground(page);
  const status = page.getByTestId('host-status');
  const output = await run(page, 'without-mcp');
  await expect(output).toContainText('Answer: The calculator says 112.');
  await expect(status).toHaveText('Exited with code 0');

  await run(page, 'with-mcp');
  await expect(output).toContainText(/word_count[^]*Answer: The calculator says 112\./);
  await expect(status).toHaveText('Exited with code 0');

  await run(page, 'interactive-client');
  await page.getByTestId('host-input').fill('15 squared plus the square root of 81');
  await page.getByTestId('host-input').press('Enter');
  await expect(output).toContainText('That makes 234.');
  await page.getByRole('button', { name: 'Save a note; list the notes' }).click();
  await expect(output).toContainText('Read back: The host calls the server.');
  await page.getByRole('button', { name: 'End the input' }).click();
  await expect(status).toHaveText('Exited with code 0');
});
