import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { staticFiles } from '../src/cli/static-files';
import { ask, expect, expectServer, openServer, replaceInEditor, runTool, test } from './support/app';
import { browserOptions } from './support/chromium.mjs';
import { expectStatus } from './support/lessons';
import { serve } from './support/web-servers';

const options = browserOptions();
test.use({
  serviceWorkers: 'allow',
  // A name other than localhost makes the page an insecure context, as a classroom's address does.
  launchOptions: {
    ...options,
    args: [
      ...(options.args ?? []),
      '--host-resolver-rules=MAP classroom.test 127.0.0.1',
      '--no-proxy-server',
    ],
  },
});

let root;
test.beforeEach(() =>
  cpSync('dist', join((root = mkdtempSync(join(tmpdir(), 'glassbox-'))), 'any/path'), { recursive: true }),
);
test.afterEach(() => rmSync(root, { recursive: true }));

async function visit(page) {
  const site = await serve(staticFiles(root), null);
  const app = `${site.address}/any/path/`;
  await page.goto(app);
  await expect(page.getByText('works with no network')).toBeVisible({ timeout: 60_000 });
  return { app, site };
}

test('after one visit to a sub-path, lessons, the editor and both SDKs work with no network', async ({
  page,
}) => {
  const { app, site } = await visit(page);
  site.close();
  await page.reload();
  for (const slug of ['port-v1', 'authorization', 'write-the-loop', 'tasks', 'mcp-apps']) {
    await page.goto(`${app}#/learn/${slug}`);
    await expectStatus(page, 'todo');
    await page.getByTestId('lesson-solve').click();
    await expectStatus(page, 'passed');
  }
  await expect(
    page.frameLocator('[data-testid="app-frame"]').frameLocator('iframe').locator('output'),
  ).toHaveText('70°C');
  await page.goto(`${app}#/play`);
  await openServer(page, 'old.ts', readFileSync('src/content/templates/v1-sdk/server.ts', 'utf8'));
  await runTool(page, 'to_fahrenheit', { celsius: 100 });
  await page.getByTestId('show-code').click();
  await replaceInEditor(page, '+ 32', '+ 33');
  await expect(await runTool(page, 'to_fahrenheit', { celsius: 100 })).toHaveText('213');
});

test('an update leaves an open tab on its version, and starts once that has closed, with the work intact', async ({
  page,
  context,
}) => {
  const { app } = await visit(page);
  await page.goto(`${app}#/play`);
  await expect(await ask(page, 'What is sqrt(144) + 10^2?')).toContainText('112');

  const rewrite = (file, change) =>
    writeFileSync(join(root, 'any/path', file), change(readFileSync(join(root, 'any/path', file), 'utf8')));
  const gone = readdirSync('dist/assets').find((name) => name.startsWith('InspectPage-'));
  rmSync(join(root, 'any/path/assets', gone));
  rewrite('index.html', (html) => html.replace('<title>', '<title>Second '));
  rewrite('sw.js', (code) =>
    code
      .replace(/(index\.html",revision:")/, '$1second')
      .replace(`{url:"assets/${gone}",revision:null},`, ''),
  );
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await page.goto(`${app}#/inspect`);
  await expect(page.getByRole('heading', { name: 'Inspect a trace' })).toBeVisible();
  await page.close();

  await expect(async () => {
    const fresh = await context.newPage();
    await fresh.goto(`${app}#/play`);
    const title = await fresh.title();
    await expect(fresh.getByTestId('chat-answer')).toContainText('112');
    await fresh.close();
    expect(title).toMatch(/^Second/);
  }).toPass({ timeout: 40_000 });
});

test('on a plain http address the app works, and says why a key and offline use are off', async ({
  page,
  baseURL,
}) => {
  const room = baseURL.replace('127.0.0.1', 'classroom.test');
  await page.goto(`${room}#/play`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expectServer(page, 'ready');
  await expect(await ask(page, 'What is sqrt(144) + 10^2?')).toContainText('112');
  await page.getByTestId('use-claude').click();
  await expect(page.getByRole('dialog')).toContainText('Keys cannot be entered');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings', exact: true }).click();
  await expect(page.getByRole('menu')).toContainText('only over https');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Share this playground' }).click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/classroom\.test/);
  for (const slug of ['state', 'authorization', 'tasks', 'with-mcp', 'streamable-http']) {
    await page.goto(`${room}#/learn/${slug}`);
    await expectStatus(page, 'todo');
    await page.getByTestId('lesson-solve').click();
    await expectStatus(page, 'passed');
  }
});
