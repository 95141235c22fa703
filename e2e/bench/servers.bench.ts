import { readFileSync } from 'node:fs';
import { expect, expectServer, openPlayground, openServer, replaceInEditor, runTool } from '../support/app';
import { serverWith } from '../support/sources';
import { act, heapMegabytes, longestTask, median, timeOf, type Scenario } from './scenario';

const RUN = ['[data-testid="run"]'] as const;
const RESULT = '[data-testid="result"]';

export const manyItems: Scenario = async (page) => {
  await openPlayground(page);
  const source = serverWith({}).replace(
    'return server;',
    `
    for (let n = 0; n < 500; n++) server.registerTool('tool_' + n, { description: 'Tool number ' + n }, () => ({ content: [] }));
    for (let n = 0; n < 5000; n++) server.registerResource('leaf ' + n, 'tea://leaf/' + n, {}, () => ({ contents: [] }));
    return server;`,
  );
  const listing = await longestTask(page, async () => {
    await openServer(page, 'many.ts', source);
    await act(page, [], ['[data-name="tool_499"]']);
  });
  const filtering = await longestTask(page, async () => {
    await page.getByTestId('item-search').pressSequentially('leaf 49', { delay: 80 });
    await page.getByTestId('item-search').clear();
  });
  return {
    '500 tools, 5,000 resources: longest task (ms)': listing,
    'filtering them: longest task (ms)': filtering,
  };
};

export const largeJson: Scenario = async (page) => {
  await openPlayground(page);
  await openServer(
    page,
    'large.ts',
    serverWith({
      rows: 'JSON.stringify(Array.from({ length: 100000 }, (_, id) => ({ id, name: "oolong " + id, inStock: true })))',
    }),
  );
  await expectServer(page, 'ready');
  await page.waitForTimeout(1000);
  await act(page, [['[data-name="rows"]']], RUN);
  return { '5 MB of JSON in the explorer (ms)': await act(page, [RUN], [RESULT, 'oolong 1']) };
};

function restarts(source: string): Scenario {
  return async (page) => {
    await openPlayground(page);
    await openServer(page, 'again.ts', source);
    await runTool(page, 'pour');
    await page.getByTestId('show-code').click();
    const times = [];
    for (let edit = 1; edit <= 7; edit++) {
      await page.waitForTimeout(edit === 1 ? 5000 : 1200);
      await replaceInEditor(page, `cup ${edit - 1}`, `cup ${edit}`);
      times.push(await act(page, [RUN], [RESULT, `cup ${edit}`]));
    }
    return { 'edit to the new result (ms)': median(times) };
  };
}

export const restartV2 = restarts(serverWith({ pour: '"cup 0"' }));
export const restartV1 = restarts(`
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
const server = new McpServer({ name: 'tea', version: '1.0.0' });
server.registerTool('pour', {}, () => ({ content: [{ type: 'text', text: 'cup 0' }] }));
await server.connect(new StdioServerTransport());`);

/** 200 edits with a call each: one every 18 seconds for an hour. The trace keeps them all. */
export const anHourOfEdits: Scenario = async (page) => {
  await openPlayground(page);
  await openServer(page, 'again.ts', serverWith({ pour: '"cup 0"' }));
  await runTool(page, 'pour');
  await page.getByTestId('show-code').click();
  const figures = {};
  const devtools = await page.context().browser().newBrowserCDPSession();
  for (let edit = 1; edit <= 200; edit++) {
    await replaceInEditor(page, `cup ${edit - 1}`, `cup ${edit}`);
    await act(page, [RUN], [RESULT, `cup ${edit}`]);
    if (edit !== 20 && edit !== 200) continue;
    await page.waitForTimeout(3000);
    figures[`heap after ${edit} edits (MB)`] = await heapMegabytes(page);
    figures[`workers after ${edit} edits`] = (await devtools.send('Target.getTargets')).targetInfos.filter(
      ({ type }) => type === 'worker',
    ).length;
  }
  return figures;
};

export const editor: Scenario = async (page) => {
  await openPlayground(page);
  const starter = readFileSync(
    new URL('../../src/content/servers/starter/server.ts', import.meta.url),
    'utf8',
  );
  await openServer(
    page,
    'long.ts',
    starter +
      Array.from(
        { length: 2850 },
        (_, line) => `export const cup${line} = (tea: string) => tea.length + ${line};\n`,
      ).join(''),
  );
  await expectServer(page, 'ready');
  const opening = await act(page, [['[data-testid="show-code"]']], ['.view-line', 'McpServer']);
  await page.locator('.view-lines').click();
  await page.keyboard.press('ControlOrMeta+End');
  const completion = await timeOf(async () => {
    await page.keyboard.type('z.arr');
    // Until the types have loaded, there is nothing to offer.
    await expect(async () => {
      await page.keyboard.press('Control+Space');
      await page
        .locator('.suggest-widget .monaco-list-row', { hasText: 'array' })
        .first()
        .waitFor({ timeout: 1000 });
    }).toPass({ intervals: [0], timeout: 30_000 });
  });
  await page.keyboard.press('Escape');
  const typing = await longestTask(page, () =>
    page.keyboard.type('ay(z.string()); // typed into a file of three thousand lines', { delay: 60 }),
  );
  return {
    'open a 3,000-line file (ms)': opening,
    'first completion (ms)': completion,
    'typing: longest task (ms)': typing,
  };
};
