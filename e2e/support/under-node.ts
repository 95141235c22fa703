import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Page } from '@playwright/test';
import { installExport } from '../../src/workspace/fixtures/install-export';
import { expect } from './app';

async function downloaded(page: Page, click: () => Promise<void>) {
  const saving = page.waitForEvent('download');
  await click();
  return readFileSync(await (await saving).path());
}

/** Every event that the inspector holds. */
export async function exportedEvents(page: Page) {
  const file = await downloaded(page, () => page.getByTestId('export-trace').click());
  return file
    .toString()
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => JSON.parse(line));
}

/** Downloads the selected project, and installs it in a folder. */
export async function installSelected(page: Page, folder: string) {
  await page.getByRole('button', { name: /^Actions for/ }).click();
  installExport(
    await downloaded(page, () => page.getByRole('menuitem', { name: 'Download' }).click()),
    folder,
  );
}

/** Sends an installed server, under Node, what its last run in the page was sent, and expects the same replies. */
export async function expectSameReplies(events, name: string, folder: string) {
  const { connection } = events.findLast(({ server }) => server === name);
  const messages = events
    .filter((event) => event.kind === 'mcp' && event.connection === connection)
    .map(({ from, raw }) => ({ from, raw, body: JSON.parse(raw) }));
  const child = spawn(process.execPath, ['glassbox/start.mjs'], {
    cwd: folder,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const replies = new Map();
  try {
    for (const { from, raw, body } of messages) {
      if (from === 'client') child.stdin.write(`${raw}\n`);
      if (from === 'client' || body.method) continue;
      while (!replies.has(body.id)) {
        const { value, done } = await lines.next();
        if (done) throw new Error(`${name} ended under Node before it answered`);
        const reply = JSON.parse(value);
        if (!reply.method) replies.set(reply.id, reply);
      }
      expect(body, `${name} in the page, against Node`).toEqual(replies.get(body.id));
    }
    expect(replies.size, `replies of ${name}`).toBeGreaterThan(2);
  } finally {
    child.kill();
  }
}
