import { KEY, say, calling } from '../src/agent/fixtures/fake-api';
import {
  ask,
  downloaded,
  expect,
  expectFindings,
  expectServer,
  openPlayground,
  reloadSaved,
  replaceInEditor,
  runTool,
  setEra,
  storedText,
  traceOf,
} from './support/app';
import { enterKey, test } from './support/claude';

const QUESTION = 'What is sqrt(144) + 10^2?';

async function doubleTheCalculator(page) {
  await page.getByTestId('show-code').click();
  await replaceInEditor(page, '= evaluate(', '= 2 * evaluate(');
}

test('the front page answers in one click, and asks nothing of another host', async ({ page, baseURL }) => {
  const elsewhere = [];
  page.on(
    'request',
    (request) =>
      request.url().startsWith('http') && !request.url().startsWith(baseURL) && elsewhere.push(request.url()),
  );
  await page.goto('');
  await page.getByTestId('first-call').click();
  await expect(page.getByRole('main')).toContainText('112');
  expect(elsewhere).toEqual([]);
});

test('a question is answered with every message drawn, and an edit changes the next answer and is saved', async ({
  page,
}) => {
  await openPlayground(page);
  await expect(await ask(page, QUESTION)).toContainText('112');
  for (const label of [
    'server/discover',
    'tools/list',
    'tool_use calculate',
    'tools/call calculate',
    '"112"',
    'tool_result',
  ])
    await expect(page.getByTestId('trace-row').filter({ hasText: label }).first()).toBeVisible();
  await doubleTheCalculator(page);
  await expect(await ask(page, QUESTION)).toContainText('224');
  await expectFindings(page, 0);
  await reloadSaved(page);
  await expect(page.getByTestId('chat-answer')).toHaveCount(2);
  await expect(await ask(page, QUESTION)).toContainText('224');
});

test('the same works with Claude, whose key is in no trace, no backup and no lasting storage', async ({
  page,
  api,
  browserName,
}) => {
  await openPlayground(page);
  await enterKey(page, `  ${KEY}\n`);
  const calculating = () => ({
    content: [say('Let me see.'), calling('calculate', { expression: 'sqrt(144) + 10^2' })],
  });
  api.plan(calculating());
  await expect(await ask(page, QUESTION)).toContainText('Heard: 112');
  await doubleTheCalculator(page);
  api.plan(calculating());
  await expect(await ask(page, `${QUESTION} My key is ${KEY}`)).toContainText('Heard: 224');
  expect(api.asked().map(({ model }) => model)).toEqual(Array(4).fill('claude-haiku-5-5'));

  // Playwright does not hear of Firefox's downloads.
  if (browserName === 'firefox') return;
  expect(JSON.stringify(await traceOf(page))).not.toContain(KEY);
  await page.getByRole('button', { name: 'Folders and backups' }).click();
  const backup = await downloaded(page, () => page.getByRole('menuitem', { name: /Back up/ }).click());
  expect([backup.includes('2 * evaluate'), backup.includes(KEY)]).toEqual([true, false]);
  expect([
    (await storedText(page, 'localStorage')).includes(KEY),
    (await storedText(page, 'sessionStorage')).includes(KEY),
  ]).toEqual([false, true]);
  await page.getByTestId('show-chat').click();
  await page.getByRole('button', { name: 'Forget key' }).click();
  expect(await storedText(page, 'sessionStorage')).not.toContain(KEY);
});

test('the older handshake gives the same answer', async ({ page }) => {
  await openPlayground(page);
  await setEra(page, 'legacy');
  await expect(await ask(page, QUESTION)).toContainText('112');
  await expect(page.getByTestId('trace-row').filter({ hasText: 'notifications/initialized' })).toBeVisible();
});

test('a note outlasts a reload', async ({ page }) => {
  await openPlayground(page);
  await expect(
    await runTool(page, 'save_note', { key: '茶', content: 'Steep for three minutes' }),
  ).toHaveAttribute('data-state', 'ok');
  await reloadSaved(page);
  await expectServer(page, 'ready');
  await expect(await runTool(page, 'get_note', { key: '茶' })).toHaveText('Steep for three minutes');
});

test('HTML and images from a model stay text', async ({ page, api }) => {
  await openPlayground(page);
  await enterKey(page);
  api.plan({
    content: [
      say(`**Bold** <img src=x onerror=alert(1)> ![leak](${api.address}/pixel) [go](javascript:alert(1))`),
    ],
  });
  const answer = await ask(page, 'Draw');
  await expect(answer.locator('strong')).toHaveText('Bold');
  await expect(answer.locator('img, a[href^=javascript]')).toHaveCount(0);
  expect(api.requests.map(({ url }) => url)).not.toContain('/pixel');
});

test('with storage refused, the app works and says that it cannot save', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException('Refused', 'SecurityError');
        },
      });
  });
  await openPlayground(page);
  await expect(await ask(page, QUESTION)).toContainText('112');
  await expect(page.getByText('Your work cannot be saved')).toBeVisible();
});

test('an edit in one tab reaches the other, which then overwrites nothing', async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([openPlayground(page), openPlayground(other)]);
  await doubleTheCalculator(page);
  await other.getByTestId('show-code').click();
  await replaceInEditor(other, '= 2 * evaluate(', '= 1 + 2 * evaluate(');
  await expect(async () =>
    expect(await (await runTool(page, 'calculate', { expression: '5' })).textContent()).toBe('11'),
  ).toPass();
});

test('Enter does not send while an input method is composing', async ({ page }) => {
  await openPlayground(page);
  const input = page.getByTestId('chat-input');
  await input.fill('ni hao');
  await input.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(input).toHaveValue('ni hao');
  await input.press('Enter');
  await expect(page.getByTestId('chat-question')).toHaveCount(1);
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });
  test('the app speaks Chinese until it is switched', async ({ page }) => {
    await openPlayground(page);
    await expect(await ask(page, 'sqrt(144) + 10^2 等于多少？')).toContainText(/\p{Script=Han}.*112/u);
    await page.getByRole('button', { name: 'English' }).click();
    await expect(page.getByRole('link', { name: 'Playground' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('link', { name: 'Playground' })).toBeVisible();
  });
});
