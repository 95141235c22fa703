import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { expect } from './app';

const ROOT = fileURLToPath(new URL('../../src/content/lessons', import.meta.url));

function filesUnder(folder: string): Record<string, string> {
  if (!existsSync(folder)) return {};
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path), 'utf8')]),
  );
}

export const LESSONS = readdirSync(ROOT, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('card.json'))
  .sort()
  .map((path) => {
    const folder = join(ROOT, path, '..');
    return {
      slug: folder.replace(/^.*[\\/]\d+-/, ''),
      start: filesUnder(join(folder, 'start')),
      solution: filesUnder(join(folder, 'solution')),
      load: async (file: string) => (await import(pathToFileURL(join(folder, file)).href)).default,
    };
  });

export async function expectStatus(page: Page, state: 'todo' | 'failed' | 'passed') {
  await expect(page.getByTestId('lesson-status')).toHaveAttribute('data-state', state);
}

/** Hands an open lesson new code, by `project/path`, as another tab that edited it would. */
export async function putCode(page: Page, slug: string, files: Record<string, string>, env = {}) {
  const projects = new Map();
  for (const [fullPath, text] of Object.entries(files)) {
    const [id, ...path] = fullPath.split('/');
    projects.set(id, { ...projects.get(id), [path.join('/')]: text });
  }
  const records = [...projects].map(([id, own]) => {
    const entry = Object.keys(own).find((path) => /^(server|host)\.\w+$/.test(path));
    const kind = entry.split('.')[0];
    const value = {
      id,
      name: id,
      kind,
      origin: 'built-in',
      entry,
      files: own,
      env: env[id] ?? {},
      allowedHosts: [],
    };
    return [id, { version: 1, revision: 'test', value }];
  });
  await page.evaluate(
    async ([name, messages]) => {
      // A channel made later hears a message after the app's own has.
      const [sender, witness] = [new BroadcastChannel(name), new BroadcastChannel(name)];
      for (const message of messages) {
        const heard = new Promise((resolve) => witness.addEventListener('message', resolve, { once: true }));
        sender.postMessage(message);
        await heard;
      }
    },
    [`mcp-glassbox lesson/${slug}/projects`, records] as const,
  );
}
