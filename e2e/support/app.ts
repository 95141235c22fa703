import { readFile } from 'node:fs/promises';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

/** Every test also fails on an uncaught error in the page. */
export const test = base.extend({
  context: async ({ context, browserName }, run) => {
    const faults: string[] = [];
    // Firefox also reports what the sandbox throws and what a policy blocks, and cannot tell those apart.
    if (browserName !== 'firefox')
      context.on('weberror', (fault) => faults.push(fault.error().stack ?? fault.error().message));
    // Through BiDi, `fill` assigns the value, which React takes for its own doing.
    else
      await context.addInitScript(() =>
        addEventListener('input', (event) => event.target._valueTracker?.setValue(null), true),
      );
    await run(context);
    expect(faults, 'uncaught errors in the page').toEqual([]);
  },
});

export async function expectServer(page: Page, state: 'ready' | 'failed' | 'stopped') {
  await expect(page.getByTestId('server-status')).toHaveAttribute('data-state', state);
}

export async function openPlayground(page: Page) {
  await page.goto('#/play');
  await expectServer(page, 'ready');
}

/** Opens source text as a further server, and waits until it is the selected one. */
export async function openServer(page: Page, fileName: string, source: string) {
  await page
    .getByTestId('open-server')
    .setInputFiles({ name: fileName, mimeType: 'text/plain', buffer: Buffer.from(source) });
  await expect(page.getByTestId('server-status')).toHaveAttribute(
    'data-name',
    fileName.replace(/\.\w+$/, ''),
  );
}

export function toolNamed(page: Page, name: string) {
  return page.locator(`[data-testid="tool"][data-name="${name}"]`);
}

/** Runs a tool of the selected server from raw JSON, and returns its outcome. */
export async function runTool(page: Page, name: string, args: object = {}) {
  await toolNamed(page, name).click();
  await page.getByTestId('arguments-as-json').check();
  await page.getByTestId('arguments-json').fill(JSON.stringify(args));
  await page.getByTestId('run').click();
  return page.getByTestId('result');
}

/** Asks in the chat, and returns the answer that will follow. */
export async function ask(page: Page, question: string) {
  if (!(await page.getByTestId('chat-input').isVisible())) await page.getByTestId('show-chat').click();
  await page.getByTestId('chat-input').fill(question);
  const earlier = await page.getByTestId('chat-answer').count();
  await page.getByTestId('chat-input').press('Enter');
  return page.getByTestId('chat-answer').nth(earlier);
}

/** Selects the first occurrence of a text in the open editor, and types over it. */
export async function replaceInEditor(page: Page, find: string, replacement: string) {
  await page.bringToFront();
  await page.getByTestId('editor').locator('.view-lines').click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.press('ControlOrMeta+f');
  await page.getByRole('textbox', { name: 'Find', exact: true }).fill(find);
  await expect(page.locator('.matchesCount')).toHaveText(/^1 of/);
  await page.keyboard.press('Escape');
  // Through BiDi, `insertText` does not reach Monaco.
  if (page.context().browser().browserType().name() === 'firefox')
    await page.evaluate((text) => document.execCommand('insertText', false, text), replacement);
  else await page.keyboard.insertText(replacement);
}

export async function selectServer(page: Page, name: string) {
  await page
    .getByRole('list', { name: 'Servers' })
    .getByRole('button', { name: new RegExp(`^${name} ?(Running|Stopped|Starting)`) })
    .click();
  await expect(page.getByTestId('server-status')).toHaveAttribute('data-name', name);
  await expectServer(page, 'ready');
}

export async function setEra(page: Page, era: 'modern' | 'legacy') {
  await page.getByRole('combobox', { name: 'Protocol' }).selectOption(era);
}

/** The text of the file that an action downloads. */
export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return readFile(await download.path(), 'utf8');
}

/** The events of the trace, as exported. */
export async function traceOf(page: Page) {
  const file = await downloaded(page, () => page.getByTestId('export-trace').click());
  return file
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line));
}

/** Waits until every event has been checked, since none is a finding until then. */
export async function expectFindings(page: Page, count: number) {
  const trace = page.getByTestId('trace');
  const read = () =>
    trace.evaluate(({ dataset }) => dataset.checked === dataset.count && Number(dataset.findings));
  await expect.poll(read).toBe(count);
}

/** Reloads once the saves under way are done: a read queues behind them. */
export async function reloadSaved(page: Page) {
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('mcp-glassbox');
        opening.onsuccess = () => {
          opening.result.transaction('saved').objectStore('saved').count().onsuccess = () =>
            resolve(undefined);
          opening.result.close();
        };
      }),
  );
  await page.reload();
}

export function storedText(page: Page, storage: 'localStorage' | 'sessionStorage') {
  return page.evaluate((name) => JSON.stringify(globalThis[name]), storage);
}

export async function connectTo(page: Page, address: string, token?: string) {
  await page.getByTestId('connect-server').click();
  await page.getByLabel('Address', { exact: true }).fill(address);
  if (token) {
    await page.getByText('Token, headers and OAuth client').click();
    await page.getByLabel('Bearer token').fill(token);
  }
  await page.getByRole('dialog').getByRole('button', { name: 'Connect', exact: true }).click();
  await expect(page.getByTestId('server-status')).toHaveAttribute('data-name', new URL(address).host);
}
