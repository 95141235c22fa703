import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import {
  expect,
  expectServer,
  openPlayground,
  openServer,
  reloadSaved,
  runTool,
  test,
  toolNamed,
} from './support/app';
import { mockSite } from './support/mock-site';
import { serverWith } from './support/sources';

const server = (report: string) => serverWith({ report });

const status = (page: Page) => page.getByTestId('server-status');
const row = (page: Page, name: string) =>
  page.getByRole('list', { name: 'Servers' }).getByRole('button', { name: new RegExp(`^${name} `) });

async function choose(page: Page, menu: string | RegExp, item: string) {
  await page.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('a server is made, renamed, duplicated, deleted and reset, and both can be undone', async ({ page }) => {
  await openPlayground(page);
  await expect(await runTool(page, 'save_note', { key: 'tea', content: 'green' })).toContainText('Saved');
  await choose(page, /^Actions for/, 'Reset');
  await expect(page.getByText('Reset starter.')).toBeVisible();
  await expect(await runTool(page, 'list_notes')).toContainText('No notes');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(await runTool(page, 'get_note', { key: 'tea' })).toContainText('green');

  await choose(page, /^Actions for/, 'Duplicate');
  await expect(status(page)).toHaveAttribute('data-name', 'starter-2');
  await choose(page, /^Actions for/, 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('travel');
  await expect(page.getByText('has this name')).toBeVisible();
  await page.getByRole('textbox', { name: 'Name' }).fill('笔记');
  await page.keyboard.press('Enter');
  await choose(page, /^Actions for/, 'Delete');
  await expect(row(page, '笔记')).toHaveCount(0);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(status(page)).toHaveAttribute('data-name', '笔记');
  await page.getByRole('button', { name: 'Stop 笔记' }).click();
  await expectServer(page, 'stopped');

  await choose(page, 'New', 'minimal');
  await expect(await runTool(page, 'greet', { name: 'Ada' })).toContainText('Hello, Ada!');

  await reloadSaved(page);
  await row(page, '笔记').click();
  await expect(await runTool(page, 'get_note', { key: 'tea' })).toContainText('green');
});

test('a folder, a zip and a dropped file open, and bad files are named', async ({ page }, info) => {
  await openPlayground(page);
  const files = {
    'src/main.ts': `import { kind } from './kind.js';\r\n${server('kind + process.env.SIZE')}`,
    'src/kind.ts': '\uFEFFexport const kind = "oolong";',
    '.env': 'SIZE=-large',
  };
  mkdirSync(info.outputPath('shop/src'), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(info.outputPath('shop', path), text);
  await page.getByTestId('open-folder').setInputFiles(info.outputPath('shop'));
  await expect(await runTool(page, 'report')).toContainText('oolong-large');

  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [info.outputPath('shop')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 100, y: 700, data });
  }
  await expect(status(page)).toHaveAttribute('data-name', 'shop-2');
  await expectServer(page, 'ready');

  const zip = Buffer.from(zipSync({ 'index.js': strToU8(server('"zipped"')) }));
  const open = (name: string, buffer: Buffer) =>
    page.getByTestId('open-server').setInputFiles({ name, mimeType: '', buffer });
  await open('cut.zip', zip.subarray(0, 60));
  await expect(page.getByText('cut.zip is damaged')).toBeVisible();
  await open('server.py', Buffer.from('print(1)'));
  await expect(page.getByText('server.py cannot run here')).toBeVisible();
  await open('whole.zip', zip);
  await expect(status(page)).toHaveAttribute('data-name', 'whole');
  await expect(await runTool(page, 'report')).toContainText('zipped');

  await openServer(page, 'weather.ts', '\nthrow new Error("no water");');
  await expectServer(page, 'failed');
  await expect(page.getByRole('button', { name: 'weather.ts, line 2' }).first()).toBeVisible();
});

test('settings reach the server, and its files can be read and deleted', async ({ page }) => {
  const { host } = await mockSite();
  await openPlayground(page);
  const body = `[process.env.SIZE, process.argv[2], await fetch('http://${host}').then((reply) => reply.status, () => 'blocked'),
    await (await import('node:fs/promises')).writeFile('log.txt', '<b>poured</b>')]`;
  await openServer(page, 'tea.ts', server(body));
  await expect(await runTool(page, 'report')).toContainText(',,blocked');
  await page.getByRole('button', { name: `Allow ${host}` }).click();

  await page.getByTestId('show-settings').click();
  await page.getByLabel('New variable').fill('SIZE=large');
  await page.keyboard.press('Enter');
  await page.getByRole('textbox', { name: 'Arguments' }).fill('two words');
  await page.getByRole('button', { name: /^log\.txt/ }).click();
  await expect(page.getByText('<b>poured</b>')).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download log.txt' }).click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toBe('<b>poured</b>');
  await page.getByRole('button', { name: 'Delete log.txt' }).click();
  await expect(page.getByText('Nothing is written yet.')).toBeVisible();
  await expect(await runTool(page, 'report')).toContainText('large,two words,200');

  await page.getByTestId('show-settings').click();
  await page.getByRole('button', { name: /^Revoke/ }).click();
  await expect(await runTool(page, 'report')).toContainText('large,two words,blocked');
});

test('a backup brings work to another browser, and replaces nothing there', async ({
  page,
  browser,
}, info) => {
  await openPlayground(page);
  await expect(await runTool(page, 'save_note', { key: 'tea', content: 'green' })).toContainText('Saved');
  await openServer(page, 'tea.ts', server('"first"'));
  const saving = page.waitForEvent('download');
  await choose(page, 'Folders and backups', 'Back up');
  const backup = info.outputPath('backup.json');
  await (await saving).saveAs(backup);

  const other = await browser.newPage();
  const restore = (file: string) => other.getByTestId('restore-backup').setInputFiles(file);
  await openPlayground(other);
  await expect(await runTool(other, 'save_note', { key: 'tea', content: 'black' })).toContainText('Saved');
  await restore(backup);
  await expect(other.getByText('Restored 2 items')).toBeVisible();
  await expect(await runTool(other, 'get_note', { key: 'tea' })).toContainText('black');
  await other.getByTestId('show-settings').click();
  await other.getByRole('button', { name: /^data\/notes\.restored\.json/ }).click();
  await expect(other.getByText('"green"').first()).toBeVisible();

  const later = info.outputPath('later.json');
  writeFileSync(later, readFileSync(backup, 'utf8').replace('first', 'second'));
  await restore(later);
  await expect(other.getByText('Restored 1 item.')).toBeVisible();
  await restore(later);
  await expect(other.getByText('here already')).toBeVisible();
  await reloadSaved(other);
  for (const [name, answer] of [
    ['tea', 'first'],
    ['tea-restored', 'second'],
  ]) {
    await row(other, name).click();
    await expect(toolNamed(other, 'report')).toBeVisible();
    await expect(await runTool(other, 'report')).toContainText(answer);
  }
  await other.close();
});

test('leaving in the middle of a save asks first, and after it does not', async ({ page }) => {
  const asked: string[] = [];
  page.on('dialog', (dialog) => (asked.push(dialog.type()), void dialog.dismiss()));
  await openPlayground(page);
  const slowDisk = await page.evaluateHandle(async () => {
    const [opening, disk] = [indexedDB.open('mcp-glassbox'), { isBusy: true }];
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('saved', 'readwrite').objectStore('saved');
    const occupy = () => disk.isBusy && (store.count().onsuccess = occupy);
    occupy();
    return disk;
  });
  await expect(await runTool(page, 'save_note', { key: 'tea', content: 'Green' })).toHaveAttribute(
    'data-state',
    'ok',
  );
  await page.evaluate(() => location.reload());
  await expect.poll(() => asked).toEqual(['beforeunload']);
  await slowDisk.evaluate((disk) => (disk.isBusy = false));
  await reloadSaved(page);
  await expect(await runTool(page, 'get_note', { key: 'tea' })).toHaveText('Green');
  expect(asked).toHaveLength(1);
});
