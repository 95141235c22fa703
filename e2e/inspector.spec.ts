import {
  ask,
  downloaded,
  expect,
  expectFindings,
  expectServer,
  openPlayground,
  openServer,
  runTool,
  test,
} from './support/app';
import { serverWith } from './support/sources';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const row = (page, text) => page.getByTestId('trace-row').filter({ hasText: text });

test('a message is explained and shown raw, and a trace is searched, exported and opened again', async ({
  page,
}) => {
  await openPlayground(page);
  await expect(await ask(page, 'What is sqrt(144) + 10^2?')).toContainText('112');
  await button(page, 'Show on the wire').click();
  const detail = page.getByTestId('trace-detail');
  await expect(detail).toContainText('tools/call');
  await expect(detail.getByRole('link', { name: 'Specification' })).toHaveAttribute(
    'href',
    /2026-07-28\/server\/tools/,
  );
  await detail.getByRole('tab', { name: 'Raw' }).click();
  const raw = await page.getByTestId('trace-raw').textContent();
  await page.getByTestId('trace-search').fill('server/discover');
  await expect(row(page, 'tools/call')).toHaveCount(0);

  const count = await page.getByTestId('trace').getAttribute('data-count');
  const file = await downloaded(page, () => page.getByTestId('export-trace').click());
  expect(file).toContain(JSON.stringify(raw));
  await page.goto('#/inspect');
  await page.getByTestId('open-trace').setInputFiles({
    name: 'a.jsonl',
    mimeType: 'text/plain',
    buffer: Buffer.from(`\ufeff${file.replaceAll('\n', '\r\n')}{"kind":"mc`),
  });
  await expect(page.getByTestId('trace')).toHaveAttribute('data-count', count);
  await expect(page.getByTestId('skipped')).toContainText('1 line skipped');
  expect(await downloaded(page, () => page.getByTestId('export-trace').click())).toBe(file);
});

test('stray output is flagged with its cure', async ({ page }) => {
  await openPlayground(page);
  await openServer(page, 'noisy.ts', serverWith({ brew: '(console.log("kettle on"), "tea")' }));
  await expectServer(page, 'ready');
  await expect(await runTool(page, 'brew')).toHaveText('tea');
  await expectFindings(page, 1);
  await row(page, 'kettle on').click();
  await expect(page.getByTestId('finding')).toContainText('stderr');
});

test('a message is sent by hand, and a held one is edited on its way', async ({ page }) => {
  await openPlayground(page);
  await button(page, 'Compose').click();
  await page.getByTestId('compose-text').fill('{"jsonrpc":"2.0","id":"mine","method":"tea/brew"}');
  await page.getByTestId('compose-send').click();
  await expect(row(page, /-32\d\d\d/)).toBeVisible();

  await button(page, 'Pause').click();
  const result = await runTool(page, 'calculate', { expression: '1+1' });
  await button(page, 'Edit').click();
  const held = page.getByRole('form', { name: 'Paused at' }).getByRole('textbox');
  await held.fill((await held.inputValue()).replace('1+1', '2+2'));
  await button(page, 'Step').click();
  await expect(result).toHaveCount(0);
  await button(page, 'Resume').click();
  await expect(result).toHaveText('4');
  await row(page, 'edited').click();
  await page.getByRole('tab', { name: 'Original' }).click();
  await expect(page.getByTestId('trace-detail')).toContainText('1+1');
});

test('one action runs in both eras, side by side', async ({ page }) => {
  await openPlayground(page);
  await button(page, 'Compare the two protocol eras').click();
  await button(page, 'Run in both').click();
  for (const method of ['server/discover', 'notifications/initialized'])
    await expect(page.getByRole('dialog').getByText(method).first()).toBeVisible();
});
