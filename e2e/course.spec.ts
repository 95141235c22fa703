import { METHODS } from '../src/wire/notes/methods';
import { expect, reloadSaved, replaceInEditor, test } from './support/app';
import { expectStatus } from './support/lessons';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('the map lists the whole course, and the short path leads on from a passed lesson', async ({ page }) => {
  await page.goto('#/learn');
  await expect(page.getByTestId('lesson-link')).toHaveCount(60);
  await page.getByRole('link', { name: 'Take the short path' }).click();
  await page.getByRole('article').getByRole('button', { name: 'host', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('The application that you use');
  await page.keyboard.press('Escape');
  await page.getByTestId('suggestion').first().click();
  await page.getByTestId('trace-row').filter({ hasText: 'tools/call' }).click();
  await page.getByLabel('The host', { exact: true }).check();
  await expectStatus(page, 'passed');
  await page.locator('footer').getByRole('link', { name: 'Next lesson' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Who talks to whom');
  await page.goto('#/learn');
  await reloadSaved(page);
  await expect(page.getByText('1 of 60 passed')).toBeVisible();
});

test('a loop and a crash fail with their reasons, and Solve is undone', async ({ page }) => {
  await page.goto('#/learn/two-sugars');
  const failure = page.getByTestId('lesson-failure');
  await replaceInEditor(page, 'const say', 'while (true); const say');
  await page.getByTestId('lesson-check').click();
  await expect(failure).toContainText('stuck in a loop', { timeout: 30_000 });
  await replaceInEditor(page, 'while (true);', 'throw new Error("my own mess");');
  await page.getByTestId('lesson-check').click();
  await expect(failure).toContainText(/my own mess.*line \d/);
  await page.getByTestId('lesson-solve').click();
  await expectStatus(page, 'passed');
  await button(page, 'Undo').click();
  await expect(page.getByTestId('editor')).toContainText(/my\sown\smess/);
});

test('the figures respond', async ({ page }) => {
  await page.goto('#/learn/n-plus-m');
  await page.getByRole('slider').first().fill('10');
  await expect(page.getByRole('figure')).toContainText(/30 integrations.*13 parts/);
  await page.goto('#/learn/who-talks-to-whom');
  await page.getByTestId('suggestion').click();
  await expect(page.getByRole('figure')).toContainText('checkWeather');
  await page.goto('#/learn/with-mcp');
  await button(page, 'Run both, side by side').click();
  await expect(page.getByRole('dialog').getByTestId('trace-row').filter({ hasText: 'end_turn' })).toHaveCount(
    2,
  );
});

test('every method’s page shows it crossing a real wire', async ({ page }) => {
  for (const method of Object.keys(METHODS)) {
    await page.goto(`#/methods/${method}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(method);
    await expect(page.getByTestId('trace-detail')).toContainText(`"${method}"`);
  }
});

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' });
  test('the palette finds lessons, terms, methods and symptoms', async ({ page }) => {
    await page.goto('');
    await expect(button(page, '搜索')).toBeVisible();
    for (const [query, place] of [
      ['编写一个', 'learn/write-a-tool'],
      ['游标', 'glossary/cursor'],
      ['ＴＯＯＬＳ/call', 'methods/tools/call'],
      ['调用 超时', 'troubleshooting/timeout'],
    ]) {
      await page.keyboard.press('ControlOrMeta+k');
      await page.getByRole('combobox', { name: '搜索' }).fill(query);
      await page.keyboard.press('Enter');
      await expect(page).toHaveURL(new RegExp(`#/${place}$`));
    }
  });
});
