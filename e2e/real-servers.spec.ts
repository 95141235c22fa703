import { fileURLToPath } from 'node:url';
import { toNodeHandler } from '@modelcontextprotocol/node';
import diary from '../src/content/servers/diary/server';
import {
  ask,
  connectTo,
  expect,
  expectFindings,
  expectServer,
  openPlayground,
  openServer,
  runTool,
  setEra,
  storedText,
  test,
  traceOf,
} from './support/app';
import { startCommand } from './support/command';
import { olderHandler, serve, sessionHandler, teaHandler } from './support/web-servers';

const UNRULY = fileURLToPath(new URL('../src/cli/fixtures/unruly.mjs', import.meta.url));
const trouble = (page) => page.getByRole('list', { name: 'Servers' }).getByRole('alert');

test('Streamable HTTP works in both eras, with a token that no trace shows, and so does HTTP+SSE', async ({
  page,
}) => {
  const [tea, heard] = [teaHandler(), new Set()];
  const { address } = await serve(
    (request, response) => (heard.add(request.headers.authorization), tea(request, response)),
  );
  await openPlayground(page);
  await connectTo(page, `${address}/mcp`, 'a-secret-token-123');
  for (const era of ['modern', 'legacy'] as const) {
    await setEra(page, era);
    await expect(await runTool(page, 'pour')).toHaveText('poured');
  }
  expect([...heard]).toEqual(['Bearer a-secret-token-123']);
  await connectTo(page, `${(await serve(olderHandler())).address}/sse`);
  await expectServer(page, 'ready');
  await expect(await runTool(page, 'pour')).toHaveText('poured');
  expect(JSON.stringify(await traceOf(page)) + (await storedText(page, 'localStorage'))).not.toContain(
    'a-secret-token',
  );
});

test('a failure to connect is diagnosed in plain words', async ({ page }) => {
  const answering = (status, type, body) =>
    serve((_request, response) => response.writeHead(status, { 'content-type': type }).end(body));
  const gone = await serve(teaHandler());
  gone.close();
  const mismatch = {
    jsonrpc: '2.0',
    id: null,
    error: {
      code: -32022,
      message: 'Unsupported',
      data: { supported: ['2099-01-01'], requested: '2026-07-28' },
    },
  };
  await openPlayground(page);
  for (const [{ address }, path, words, token] of [
    [gone, '/mcp', 'Nothing answers'],
    [await serve(teaHandler(), null), '/mcp', 'CORS'],
    [
      await serve(teaHandler(), 'content-type'),
      '/mcp',
      /Access-Control-Allow-Headers must list.*mcp-protocol-version/i,
    ],
    [await serve(teaHandler()), '/api', 'no MCP endpoint at /api'],
    [await answering(200, 'text/html', '<h1>Tea</h1>'), '/', 'it is not MCP'],
    [await answering(401, 'text/plain', 'No'), '/mcp', 'refused the token', 'wrong-token'],
    [await answering(400, 'application/json', JSON.stringify(mismatch)), '/mcp', '2099-01-01'],
  ]) {
    await connectTo(page, address + path, token);
    await expect(trouble(page)).toContainText(words);
  }
});

test('a dropped connection ends the call, which is not repeated', async ({ page }) => {
  const calls = [];
  const site = await serve(teaHandler(calls));
  await openPlayground(page);
  await connectTo(page, `${site.address}/mcp`);
  const result = await runTool(page, 'hang');
  await expect.poll(() => calls).toEqual(['hang']);
  site.close();
  await expect(result).toContainText('was not repeated');
  await expectServer(page, 'failed');
  expect(calls).toEqual(['hang']);
});

test('an expired session ends the call, which is not repeated, and can be reconnected', async ({ page }) => {
  const sessions = sessionHandler();
  await openPlayground(page);
  await connectTo(page, `${(await serve(sessions.handle)).address}/mcp`);
  await expect(await runTool(page, 'pour')).toHaveText('cup 1');
  sessions.forget();
  await expect(await runTool(page, 'pour')).toContainText('The session has expired');
  await page.getByRole('button', { name: 'Restart' }).click();
  await expectServer(page, 'ready');
  await expect(await runTool(page, 'pour')).toHaveText('cup 2');
});

test('over HTTP, a tool with a forbidden x-mcp-header is left out, and the reason shown', async ({
  page,
}) => {
  await openPlayground(page);
  await openServer(
    page,
    'marks.js',
    `import { createMcpHandler, Server } from '@modelcontextprotocol/server';
    const tool = (name, header) => ({ name, description: name, inputSchema: { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': header } } } });
    export default createMcpHandler(() => {
      const server = new Server({ name: 'tea', version: '1' }, { capabilities: { tools: {} } });
      server.setRequestHandler('tools/list', () => ({ tools: [tool('good', 'Region'), tool('bad', 'My Region')] }));
      return server;
    });`,
  );
  await expect(page.getByText('Left out for an invalid x-mcp-header: bad.')).toBeVisible();
  await expect(page.getByTestId('tool')).toHaveText(['good']);
  await expectFindings(page, 1);
});

test('OAuth signs in through a window, steps up for more scope, and keeps its tokens out of the trace', async ({
  page,
}) => {
  const [handle, tokens] = [toNodeHandler(diary), new Set<string>()];
  const { address } = await serve(
    (request, response) => (tokens.add(request.headers.authorization?.slice(7)), handle(request, response)),
  );
  await openPlayground(page);
  await connectTo(page, `${address}/mcp`);
  await page.getByTestId('sign-in').click();
  await expect(await runTool(page, 'read_diary')).toContainText('Dear diary');
  await expect(await runTool(page, 'write_diary', { entry: 'Tea' })).toContainText('needs more permission');
  await page.getByTestId('sign-in').click();
  await expect(page.getByText('Nothing was repeated')).toBeVisible();
  await expect(await runTool(page, 'write_diary', { entry: 'Tea' })).toHaveText('Saved as entry 2.');

  const events = await traceOf(page);
  expect([...new Set(events.flatMap(({ step }) => step ?? []))]).toEqual([
    'resource',
    'issuer',
    'register',
    'authorize',
    'token',
  ]);
  const kept = JSON.stringify(events) + (await storedText(page, 'localStorage'));
  expect([...tokens].filter(Boolean).map((token) => kept.includes(token))).toEqual([false, false]);
});

test('a local program is reached through the bridge, however it misbehaves', async ({ page }) => {
  const { link, stop } = await startCommand(['--', process.execPath, UNRULY, 'ignore']);
  try {
    await page.goto(link);
    await expect(await runTool(page, 'split')).toHaveText('绿茶 🍵');
    expect(page.url()).toMatch(/#\/play$/);
    await runTool(page, 'hang');
    await page.getByRole('button', { name: 'Cancel', exact: true }).click();
    await expect(await runTool(page, 'flood', { count: 20_000 })).toHaveText('flooded');
    await expect
      .poll(async () => Number(await page.getByTestId('trace').getAttribute('data-count')))
      .toBeGreaterThan(20_000);
    for (const [tool, words] of [
      ['die', 'exited with code 3'],
      ['killed', 'SIGKILL'],
      ['endless_line', 'without a line break'],
    ]) {
      await expect(await runTool(page, tool)).toContainText(words);
      await page.getByRole('button', { name: 'Restart' }).click();
      await expectServer(page, 'ready');
    }
  } finally {
    await stop();
  }
});

test('the command relays a server that has no CORS', async ({ page }) => {
  const { link, stop } = await startCommand(['--relay', `${(await serve(teaHandler(), null)).address}/mcp`]);
  try {
    await page.goto(link);
    await expect(await runTool(page, 'pour')).toHaveText('poured');
  } finally {
    await stop();
  }
});

test('a stale link falls back to the starter, and the right one works in the same tab and after a reload', async ({
  page,
}) => {
  const { link, stop } = await startCommand(['--', process.execPath, UNRULY, 'ignore']);
  const serversHeard = async () => new Set((await traceOf(page)).map(({ server }) => server));
  try {
    await page.goto(link.replace(/\w+$/, 'stale'));
    await expectServer(page, 'ready');
    expect(await serversHeard()).toEqual(new Set(['starter']));
    await page.goto(link);
    await expect(await runTool(page, 'split')).toHaveText('绿茶 🍵');
    expect(page.url()).toMatch(/#\/play$/);
    await page.reload();
    await expect(await runTool(page, 'split')).toHaveText('绿茶 🍵');
    expect(await serversHeard()).toEqual(new Set(['unruly']));
    await expect(await ask(page, 'What is sqrt(144) + 10^2?')).toContainText('not on offer');
    expect(await serversHeard()).not.toContain('starter');
  } finally {
    await stop();
  }
});
