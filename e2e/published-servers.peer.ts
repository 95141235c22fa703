// Servers that we did not write, driven through the page: npm run test:peers
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  test as base,
  connectTo,
  expect,
  expectFindings,
  expectServer,
  openPlayground,
  runTool,
} from './support/app';
import { startCommand } from './support/command';
import { freePort, peer } from './support/peers';

const published = (name) => join(peer(`@modelcontextprotocol/server-${name}`, '2026.8.31'), 'dist/index.js');
const item = (page, name) => page.locator(`button[data-name="${name}"]`);

const test = base.extend({
  bridge: async ({ page }, run) => {
    let command;
    await run(async (words, env) => {
      command = await startCommand(['--', ...words], { env });
      await page.goto(command.link);
      await expect(page).toHaveURL(/#\/play$/);
      await expectServer(page, 'ready');
    });
    await command?.stop();
  },
});

async function tryEverything(page) {
  // It asks for roots as soon as it is connected.
  await page.getByTestId('ask-accept').click();
  await expect(await runTool(page, 'echo', { message: '绿茶' })).toContainText('Echo: 绿茶');
  await expect((await runTool(page, 'get-tiny-image')).locator('img')).toBeVisible();
  await expect(await runTool(page, 'get-structured-content', { location: 'Chicago' })).toContainText(
    'humidity',
  );
  await expect(await runTool(page, 'get-resource-links', { count: 2 })).toContainText('demo://');
  await expect(
    await runTool(page, 'trigger-long-running-operation', { duration: 1, steps: 3 }),
  ).toContainText('completed');
  const asked = await runTool(page, 'trigger-elicitation-request');
  await page.getByTestId('ask-decline').click();
  await expect(asked).toContainText('declined');
  await item(page, 'simple-prompt').click();
  await page.getByTestId('run').click();
  await expect(page.getByTestId('result')).toContainText('simple prompt');
  await expectFindings(page, 0);
}

test('server-everything, over stdio', async ({ page, bridge }) => {
  await bridge([process.execPath, published('everything')]);
  await tryEverything(page);
});

for (const [transport, path] of [
  ['streamableHttp', 'mcp'],
  ['sse', 'sse'],
])
  test(`server-everything, over ${transport}`, async ({ page }) => {
    const port = await freePort();
    const child = spawn(process.execPath, [published('everything'), transport], {
      env: { PORT: String(port) },
    });
    try {
      await once(child.stderr, 'data');
      await openPlayground(page);
      await connectTo(page, `http://127.0.0.1:${port}/${path}`);
      await tryEverything(page);
    } finally {
      child.kill();
    }
  });

test('server-filesystem', async ({ page, bridge }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  await bridge([process.execPath, published('filesystem'), outputDir]);
  const path = join(outputDir, '茶.txt');
  await expect(await runTool(page, 'write_file', { path, content: 'oolong' })).toContainText('Successfully');
  await expect(await runTool(page, 'read_text_file', { path })).toContainText('oolong');
  await expectFindings(page, 0);
});

test('server-memory', async ({ page, bridge }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  await bridge([process.execPath, published('memory')], {
    MEMORY_FILE_PATH: join(outputDir, 'memory.jsonl'),
  });
  const entities = [{ name: 'Sencha', entityType: 'tea', observations: ['grassy'] }];
  await expect(await runTool(page, 'create_entities', { entities })).toContainText('Sencha');
  await expect(await runTool(page, 'search_nodes', { query: 'grass' })).toContainText('grassy');
  await expectFindings(page, 0);
});

test('a Python server on the official package', async ({ page, bridge }) => {
  await bridge([
    process.env.GLASSBOX_PYTHON ?? 'python3',
    fileURLToPath(new URL('fixtures/tea_server.py', import.meta.url)),
  ]);
  await item(page, 'brew').click();
  await page.getByRole('combobox', { name: /kind/i }).selectOption({ label: 'black' });
  await page.getByTestId('run').click();
  await expect(page.getByTestId('result')).toContainText('black');
  await item(page, 'tea://menu').click();
  await expect(page.getByTestId('result')).toContainText('绿茶');
  // A true finding: FastMCP sends log messages without declaring the capability.
  await expectFindings(page, 1);
  await page.getByTestId('trace-row').filter({ hasText: 'notifications/message' }).click();
  await expect(page.getByTestId('trace-detail')).toContainText('did not declare that capability');
});
