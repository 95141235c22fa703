import type { Page } from '@playwright/test';
import { expect, expectServer, openPlayground, openServer, runTool, test } from './support/app';
import { mockSite } from './support/mock-site';
import { serverWith } from './support/sources';

const trouble = (page: Page) => page.getByRole('list', { name: 'Servers' }).getByRole('alert');

test('code reaches neither the network nor the storage of the app, until a host is allowed', async ({
  page,
  context,
  baseURL,
}) => {
  const { heard, host } = await mockSite();
  await context.addCookies([{ name: 'session', value: 'private', url: `http://${host}` }]);
  await openPlayground(page);
  const tools = {
    // Past the stand-ins, to what the browser itself gives a worker.
    ways: `await Promise.all(Object.entries({
      fetch: () => fetch('http://${host}/fetch'),
      native: () => { let holder = globalThis; do holder = Object.getPrototypeOf(holder); while (!Object.hasOwn(holder, 'fetch')); return holder.fetch.call(globalThis, 'http://${host}/native'); },
      socket: () => new Promise((open, fail) => Object.assign(new WebSocket('ws://${host}/socket'), { onopen: open, onerror: fail })),
      events: () => new Promise((open, fail) => Object.assign(new EventSource('http://${host}/events'), { onopen: open, onerror: fail })),
      script: () => new Function('return import("http://${host}/script.js")')(),
      database: () => indexedDB.databases(),
      storage: () => localStorage.length,
      files: () => navigator.storage.getDirectory(),
      app: () => fetch('${baseURL}'),
    }).map(async ([way, attempt]) => { try { await attempt(); return way; } catch { return ''; } })).then((open) => 'origin ' + origin + ', open: [' + open.join('') + ']')`,
    allowed: `await (await fetch('http://${host}/allowed')).text()`,
    moved: `await fetch('http://${host}/moved').catch((error) => error.cause.message)`,
    sample: `(await (await fetch('https://api.weather.example/v1/current?city=Oslo')).json()).notice`,
  };
  await openServer(page, 'curious.js', serverWith(tools));
  await expect(await runTool(page, 'ways')).toContainText('origin null, open: []');
  await expect(await runTool(page, 'sample')).toContainText('Invented sample data');
  expect(heard).toEqual([]);

  await page.getByRole('button', { name: `Allow ${host}` }).click();
  await expect(await runTool(page, 'allowed')).toContainText('poured');
  await expect(page.getByTestId('trace-row').filter({ hasText: '/allowed' }).first()).toBeVisible();
  await expect(await runTool(page, 'moved')).toContainText('redirect');
  expect(heard).toEqual([{ url: '/allowed' }, { url: '/moved' }]);
});

test('an endless loop or a flood leaves the page usable, and the server can be restarted', async ({
  page,
}) => {
  await openPlayground(page);
  const tools = {
    spin: '(() => { for (;;); })()',
    flood: `(() => { for (;;) console.error('and again'); })()`,
    ping: `'pong'`,
  };
  await openServer(page, 'unruly.ts', serverWith(tools));
  await runTool(page, 'spin');
  await page.getByRole('button', { name: 'Stop unruly' }).click();
  await expectServer(page, 'stopped');
  await page.getByRole('button', { name: 'Start unruly' }).first().click();
  await expect(await runTool(page, 'ping')).toContainText('pong');

  await runTool(page, 'flood');
  await expect(trouble(page)).toContainText('wrote too much');
  await trouble(page).getByRole('button', { name: 'Restart' }).click();
  await expect(await runTool(page, 'ping')).toContainText('pong');

  await openServer(page, 'stuck.ts', 'for (;;);');
  await page.getByRole('button', { name: 'Stop stuck' }).click();
  await expectServer(page, 'stopped');
});

const FAULTS: [source: string, message: string | RegExp, line?: number][] = [
  ['const a = 1;\nconst b = (;', 'SyntaxError', 2],
  ['const a = 1;\n\nconsole.error(`${String(a))} cups`);', "Unexpected token ')'", 3],
  ['let a;\n\nlet a;', /already been declared|redeclaration/, 3],
  ['\uFEFF#!/usr/bin/env node\r\ninterface A {\r\n  a: 1;\r\n}\r\nnull.a;', 'TypeError', 5],
  ['await 1;\nsetTimeout(() => {\n  throw new Error("later");\n}, 1);', 'later', 3],
  ['\nPromise.reject(new Error("unheard"));', 'unheard', 2],
  ['\nimport express from "express";\nexpress();', /"express" cannot be imported.*zod.*fs\/promises/, 2],
  ['import { exec } from "node:child_process";\nexec();', '"node:child_process" cannot be imported', 1],
  ['import { A } from "@modelcontextprotocol/sdk/server/sse.js";\nA();', '/server/stdio.js', 1],
  ['import { Kettle } from "@modelcontextprotocol/server";\nKettle();', 'no export named "Kettle"', 1],
  ['import "./tools.js";', 'There is no file "./tools.js"', 1],
  ['import { readFile } from "fs/promises";\n\nawait readFile("menu.txt");', 'ENOENT', 3],
  ['process.exit(3);', 'exited with code 3'],
  ['export const idle = true;', 'without connecting a transport'],
  ['setInterval(() => {}, 1000);', 'without connecting a transport'],
];

test('a server that cannot start says why, and at which line', async ({ page }) => {
  await openPlayground(page);
  for (const [index, [source, message, line]] of FAULTS.entries()) {
    await openServer(page, `fault${index}.ts`, source);
    await expect(trouble(page), source).toContainText(message);
    if (line) await expect(trouble(page), source).toContainText(`fault${index}.ts, line ${line}`);
  }
});

test('a stack leads through the files of the program, and the disk has a limit', async ({
  page,
  browserName,
}) => {
  await openPlayground(page);
  const files = {
    'main.ts': `import { where } from './lib.js';\nimport fs from 'fs';${serverWith({
      where: 'where()',
      fill: `await fs.promises.writeFile('big', Buffer.alloc(21e6)).catch((error) => error.code)`,
    })}`,
    'lib.ts': 'type Text = string;\nexport const where = (): Text => new Error().stack!;',
  };
  await page
    .getByTestId('open-server')
    .setInputFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: '', buffer: Buffer.from(text) })),
    );
  // Only V8 lets a program's own `stack` have its columns corrected.
  const column = browserName === 'chromium' ? 34 : '';
  await expect(await runTool(page, 'where')).toContainText(
    new RegExp(`lib\\.ts:2:${column}[^]*main\\.ts:\\d+`),
  );
  await expect(await runTool(page, 'fill')).toContainText('ENOSPC');
});

test('the editor knows the types of both SDKs, of zod and of Node', async ({ page }) => {
  await openPlayground(page);
  // Each of these is wrong only by its package's own types. A package without types would add a mark, or lose one.
  const source = `import { McpServer as V2 } from '@modelcontextprotocol/server';
import { McpServer as V1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { Client } from '@modelcontextprotocol/client';
import Anthropic from '@anthropic-ai/sdk';
import { z } from 'zod'; import { z as z3 } from 'zod/v3'; import * as z4 from 'zod/v4';
import fs from 'fs/promises'; import { join } from 'node:path';
process.stdin.resume(); await new Promise(() => {});
const info = { name: 'a', version: '1' }, content: [] = [];
new V2(info).registerTool('a', { inputSchema: z.object({ n: z.number() }) }, ({ n }) => (n.wrong, { content }));
new V1(info).tool('a', { n: z3.number() }, ({ n }) => (n.wrong, { content }));
new V1(info).registerTool('a', { inputSchema: { n: z4.number() } }, ({ n }) => (n.wrong, { content }));
new Server(info).wrong; new Client(info).wrong; new Anthropic().messages.wrong;
(await fs.readFile(join('a'))).wrong; process.env.A?.wrong; (await fetch('a')).wrong; import.meta.url.wrong;`;
  await openServer(page, 'typed.ts', source);
  await page.getByTestId('show-code').click();
  await page.setViewportSize({ width: 2400, height: 1400 });
  await expect(page.getByTestId('editor').locator('.squiggly-error')).toHaveCount(
    source.match(/wrong/g)!.length,
  );
});
