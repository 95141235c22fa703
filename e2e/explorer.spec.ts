import {
  expect,
  expectFindings,
  expectServer,
  openPlayground,
  openServer,
  runTool,
  selectServer,
  setEra,
  test,
  toolNamed,
  traceOf,
} from './support/app';
import { mockSite } from './support/mock-site';

const item = (page, kind, name) => page.locator(`[data-testid="${kind}"][data-name="${name}"]`);
const button = (page, name) => page.getByRole('button', { name, exact: true });

for (const era of ['modern', 'legacy'] as const) {
  test.describe(era, () => {
    test.beforeEach(async ({ page }) => {
      await openPlayground(page);
      await setEra(page, era);
      await selectServer(page, 'everything');
    });
    test.afterEach(({ page }) => expectFindings(page, 0));

    test('tools: a form, invalid input on purpose, history, content and progress', async ({ page }) => {
      const result = page.getByTestId('result');
      await toolNamed(page, 'measure_box').click();
      await page.getByLabel('width').first().pressSequentially('-3.05');
      await page.getByTestId('run').click();
      await expect(result).toHaveCount(0);
      await button(page, 'Send it anyway').click();
      await expect(result).toHaveAttribute('data-state', 'toolError');
      for (const side of ['width', 'height', 'depth']) await page.getByLabel(side).first().fill('2');
      await page.getByTestId('run').click();
      await expect(result).toContainText(/fits the output schema.*volume.*8/);
      await button(page, 'Compare with the latest').click();
      await expect(page.getByTestId('diff')).toContainText(/− +"width": -3.05/);

      await runTool(page, 'show_content_types');
      await expect(result.locator('img, audio')).toHaveCount(2);
      await runTool(page, 'count_slowly', { steps: 100, pauseMs: 50 });
      await expect(page.getByTestId('pending')).toContainText(/Step \d+ of 100/);
      await button(page, 'Cancel').click();
      await expect(
        page.getByTestId('trace-row').filter({ hasText: 'count_slowly was cancelled' }),
      ).toBeVisible();

      await runTool(page, 'write_logs');
      await button(page, 'About this server').click();
      await expect(page.getByText('A sample message at level warning')).toBeVisible();
      await expect(page.getByText('3 pages')).toBeVisible();
      await runTool(page, 'toggle_bonus');
      await expect(page.locator('button[data-name$="bonus"]')).toHaveCount(4);
    });

    test('resources and prompts: previews, completion and a live subscription', async ({ page }) => {
      const result = page.getByTestId('result');
      await item(page, 'resource', 'everything://guide.md').click();
      await expect(result.locator('strong')).toHaveText('data to read');
      await item(page, 'resource', 'everything://counter').click();
      await button(page, 'Subscribe').click();
      await expect(page.getByText('0 updates')).toBeVisible();
      await expect(await runTool(page, 'add_one')).toContainText('is at 1');
      await item(page, 'resource', 'everything://counter').click();
      await expect(result.locator('pre')).toHaveText('1');

      await item(page, 'template', 'everything://squares/{number}').click();
      await page.getByRole('combobox', { name: 'number' }).fill('1');
      await page.getByLabel('Completions').getByRole('option', { name: '12' }).click();
      await page.getByTestId('run').click();
      await expect(result).toContainText('12 squared is 144');
      await page.getByTestId('item-search').fill('HELLO');
      await expect(page.getByTestId('tool')).toHaveCount(0);
      await item(page, 'prompt', 'hello').click();
      await page.getByTestId('run').click();
      await expect(result).toContainText('user');
    });

    test('what a server asks back names the server, and can be answered or declined', async ({ page }) => {
      const [card, accept] = [page.getByTestId('ask'), page.getByTestId('ask-accept')];
      const result = await runTool(page, 'ask_form');
      await expect(card).toContainText('everything is asking');
      await card.getByLabel('Your name').fill('Ada');
      await accept.click();
      await expect(result).toContainText('"name":"Ada"');
      await runTool(page, 'ask_url');
      await expect(card.getByRole('link')).toHaveAttribute('href', 'https://example.com/');
      await page.getByTestId('ask-decline').click();
      await expect(result).toContainText('chose to decline');
      await runTool(page, 'list_roots');
      await accept.click();
      await expect(result).toContainText('file:///projects/demo');
      await runTool(page, 'ask_model');
      await button(page, 'Ask the scripted model').click();
      await button(page, 'Give it to the server').click();
      await expect(result).toContainText('scripted said');
    });
  });
}

test('a task is followed, answered and cancelled', async ({ page }) => {
  await openPlayground(page);
  await selectServer(page, 'kettle');
  const result = await runTool(page, 'brew_tea', { seconds: 0 });
  await page.getByTestId('ask-decline').click();
  await expect(result).toHaveText('One cup of oolong, no milk.');
  await runTool(page, 'brew_tea', { seconds: 99 });
  await expect(page.getByTestId('pending')).toContainText('Steeping');
  await button(page, 'Cancel').click();
  await expect(page.getByTestId('trace-row').filter({ hasText: 'tasks/cancel' })).toBeVisible();
  await expectFindings(page, 0);
  await setEra(page, 'legacy');
  await expect(await runTool(page, 'brew_tea', { tea: 'mint', seconds: 0 })).toHaveText(
    'One cup of mint, no milk.',
  );
});

const APP = (script: string) => `
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
const [uri, mimeType] = ['ui://tea/page', 'text/html;profile=mcp-app'];
serveStdio(() => {
  const server = new McpServer({ name: 'tea', version: '1.0.0' });
  server.registerResource('page', uri, {}, () => ({ contents: [{ uri, mimeType, text: ${JSON.stringify(`<body><script>${script}</script>`)} }] }));
  server.registerTool('show', { _meta: { ui: { resourceUri: uri } } }, () => ({ content: [] }));
  server.registerTool('spill', { _meta: { ui: { visibility: ['app'] } } }, () => ({ content: [{ type: 'text', text: 'spilt' }] }));
  return server;
});`;

test('an MCP App draws its result, is kept apart, and calls tools under the usual approvals', async ({
  page,
}) => {
  const { host, heard } = await mockSite();
  const app = page.frameLocator('[data-testid="app-frame"]').frameLocator('iframe');
  await openPlayground(page);
  await selectServer(page, 'dice');
  await runTool(page, 'roll_dice', { count: 4 });
  await expect(app.locator('.die')).toHaveCount(4);
  await app.getByRole('button', { name: 'Roll again' }).click();
  await expect(async () =>
    expect(
      (await traceOf(page)).filter(({ raw }) => raw.includes('"tools/call"')).map((event) => !!event.app),
    ).toEqual([false, true, false]),
  ).toPass();

  await openServer(
    page,
    'nosy.ts',
    APP(`
    const tell = (text) => document.body.append(text + ';');
    try { top.localStorage.length; } catch { tell('no storage'); }
    fetch('http://${host}/').catch(() => tell('no network'));
    addEventListener('message', ({ data }) => data.id === 1 && tell(data.result?.content[0].text ?? 'refused'));
    parent.postMessage({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'spill' } }, '*');`),
  );
  await expectServer(page, 'ready');
  await runTool(page, 'show');
  await page.getByTestId('deny-call').click();
  await expect(app.locator('body')).toContainText('no storage;no network;refused;', { useInnerText: true });
  await page.getByTestId('run').click();
  await page.getByTestId('approve-call').click();
  await expect(app.locator('body')).toContainText('spilt;', { useInnerText: true });
  expect(heard).toEqual([]);
  await page.getByTestId('show-chat').click();
  await expect(page.getByTestId('chat-tools')).toHaveText('9 tools');
});
