import { AxeBuilder } from '@axe-core/playwright';
import { ask, expect, openPlayground, runTool, selectServer, test } from './support/app';
import { handIn } from './support/hand-ins';
import { expectStatus } from './support/lessons';

const PAGES =
  'learn learn/n-plus-m learn/who-talks-to-whom learn/json-rpc learn/who-controls-what learn/streamable-http learn/write-the-loop learn/authorization inspect glossary methods methods/tools/call troubleshooting present present/one-tool-call teach/assign teach/write open nowhere';

async function expectNoViolation(page, place: string) {
  await expect(page.getByText('Loading…')).toHaveCount(0);
  // The sandbox's frame is hidden, and cannot be entered.
  const { violations } = await new AxeBuilder({ page }).options({ iframes: false }).setLegacyMode().analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 2).map(({ html }) => `${id}: ${html.slice(0, 160)}`),
      ),
      place,
    )
    .toEqual([]);
}

async function tabTo(page, target) {
  await target.waitFor();
  for (
    let presses = 0;
    presses < 80 && !(await target.evaluate((element) => element === document.activeElement));
    presses++
  )
    await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
}

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, reducedMotion: 'reduce' });

    test('no page has a violation', async ({ page }) => {
      test.slow();
      for (const path of ['', ...PAGES.split(' ')]) {
        await page.goto(`#/${path}`);
        await page.waitForTimeout(700);
        await expectNoViolation(page, path);
      }
      await page.goto('#/teach/results');
      await page
        .getByTestId('open-hand-ins')
        .setInputFiles(await handIn('Ada', ['write-a-tool'], ({ start }) => start));
      await expect(page.getByTestId('export-csv')).toBeEnabled();
      await expectNoViolation(page, 'results');
    });

    test('nor has the playground in use', async ({ page }) => {
      await openPlayground(page);
      await expect(await ask(page, 'What is sqrt(144) + 10^2?')).toContainText('112');
      await page.getByRole('button', { name: 'Show on the wire' }).click();
      await page.getByTestId('trace-detail').waitFor();
      await expectNoViolation(page, 'chat');
      for (const opener of [
        page.getByTestId('use-claude'),
        page.getByRole('button', { name: 'Share this' }),
        page.getByRole('button', { name: 'Search', exact: true }),
      ]) {
        await opener.click();
        await page.getByRole('dialog').locator('input').first().waitFor();
        await expectNoViolation(page, 'a dialog');
        await page.keyboard.press('Escape');
      }
      await selectServer(page, 'everything');
      await runTool(page, 'ask_form');
      await page.getByTestId('ask-accept').waitFor();
      await expectNoViolation(page, 'explorer');
      await page.getByTestId('show-settings').click();
      await expectNoViolation(page, 'settings');
    });
  });
}

test('the first lesson, and with it the main loop, works by keyboard alone', async ({ page }) => {
  await page.goto('#/learn/first-tool-call');
  await tabTo(page, page.getByTestId('chat-input'));
  await page.keyboard.type('What is sqrt(144) + 10^2?\n');
  await expect(page.getByTestId('chat-answer')).toContainText('112');
  await tabTo(page, page.getByRole('listbox', { name: 'Events on the wire' }));
  for (const key of ['End', 'ArrowUp', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expect(page.getByTestId('trace-detail')).toContainText('tools/call');
  await tabTo(page, page.getByLabel('The model', { exact: true }));
  await page.keyboard.press('ArrowDown');
  await expectStatus(page, 'passed');
});

test('a pane that cannot load leaves the others working', async ({ page }) => {
  await page.route('**/SettingsPane-*.js', (route) => route.abort());
  await openPlayground(page);
  await page.getByTestId('show-settings').click();
  await expect(page.getByText('This pane ran into a fault')).toBeVisible();
  await expect(await ask(page, 'What is sqrt(144) + 10^2?')).toContainText('112');
});
