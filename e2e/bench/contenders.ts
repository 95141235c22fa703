import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { replaceInEditor } from '../support/app';
import { startCommand } from '../support/command';
import { CACHE, freePort, newerNode, peer } from '../support/peers';
import { act, choose, timeOf, type Target } from './scenario';

/** How a user does each step in one tool. */
export interface Contender {
  /** Ends when the page offers the first control that is needed. */
  open: (page: Page) => Promise<unknown>;
  /** `starter` is set up beforehand in both tools. `bench` is a file of the user's, which only the Inspector has been told of. */
  connect: (page: Page, server: 'starter' | 'bench') => Promise<unknown>;
  tool: (name: string) => Target;
  run: Target;
  /** Where a result is shown. */
  results: string;
  /** Milliseconds from a finished edit of the server to the new result of `greet`. */
  edit?: (page: Page) => Promise<number>;
  stop: () => unknown;
}

const SOURCE = readFileSync(new URL('fixtures/bench-server.mjs', import.meta.url), 'utf8');
const FILE = join(CACHE, 'bench.mjs');
const STARTER = fileURLToPath(new URL('../../src/content/servers/starter/server.ts', import.meta.url));
const byId = (id: string) => `[data-testid="${id}"]`;

function writeServer(source = SOURCE) {
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(FILE, source);
}

const GLASSBOX = {
  tool: (name: string): Target => [`${byId('tool')}[data-name="${name}"]`],
  run: [byId('run')] as Target,
  results: byId('result'),
};

export function inSandbox(): Contender {
  return {
    ...GLASSBOX,
    async open(page) {
      await page.goto('#/play', { waitUntil: 'commit' });
      await act(page, [], [byId('open-server')]);
    },
    connect: async (page, server) =>
      server === 'bench' && choose(page, byId('open-server'), 'bench.mjs', SOURCE),
    async edit(page) {
      await page.getByTestId('show-code').click();
      await page.waitForTimeout(5000);
      await replaceInEditor(page, 'first', 'second');
      return act(page, [GLASSBOX.run], [GLASSBOX.results, 'second answer']);
    },
    stop() {},
  };
}

export async function throughBridge(): Promise<Contender> {
  writeServer();
  const { link, stop } = await startCommand(['--', newerNode() ?? process.execPath, FILE]);
  return {
    ...GLASSBOX,
    open(page) {
      // An earlier race may have edited it.
      writeServer();
      return page.goto(link, { waitUntil: 'commit' });
    },
    connect: async () => {},
    stop,
  };
}

/** With a catalogue and a home of its own, so that it starts and contacts nothing else. */
export async function officialInspector(node: string): Promise<Contender> {
  writeServer();
  const catalog = join(CACHE, 'catalog.json');
  writeFileSync(
    catalog,
    JSON.stringify({
      mcpServers: {
        bench: { type: 'stdio', command: node, args: [FILE] },
        starter: { type: 'stdio', command: node, args: [STARTER] },
      },
    }),
  );
  const launcher = join(peer('@modelcontextprotocol/inspector', '2.19.0'), 'clients/launcher/build/index.js');
  const env = {
    PATH: process.env.PATH,
    HOME: CACHE,
    HOST: '127.0.0.1',
    CLIENT_PORT: String(await freePort()),
    MCP_AUTO_OPEN_ENABLED: 'false',
    MCP_INSPECTOR_SECRET_STORE: 'memory',
  };
  const child = spawn(node, [launcher, '--web', '--catalog', catalog], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const link = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => line.includes('API_TOKEN=') && resolve(line.trim()));
    child.on('exit', () => reject(new Error('The official Inspector did not start')));
  });

  const toggle = (server: string): Target => [
    `body:not(:has(header label)) input[aria-label^="Connect or disconnect"][aria-label*="${server}"]:not(:checked):enabled`,
  ];
  const connecting = (server: string): Target[] => [toggle(server), ['header label', 'Tools']];
  const tool = (name: string): Target => ['main button', name];
  const run: Target = ['main button', 'Execute Tool'];
  return {
    tool,
    run,
    results: 'main',
    async open(page) {
      writeServer();
      await page.goto(link, { waitUntil: 'commit' });
      await act(page, [], toggle('bench'));
    },
    connect: (page, server) => act(page, connecting(server), ['main h2', 'Tools']),
    edit(page) {
      writeServer(SOURCE.replace('first', 'second'));
      return timeOf(() =>
        act(
          page,
          [['[aria-label="Disconnect from server"]'], ...connecting('bench'), tool('greet'), run],
          ['main', 'second answer'],
        ),
      );
    },
    stop: () => child.kill(),
  };
}
