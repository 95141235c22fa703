import { randomBytes } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { KEY } from '../src/agent/fixtures/fake-api';
import {
  ask,
  downloaded,
  expect,
  expectServer,
  openPlayground,
  openServer,
  reloadSaved,
  replaceInEditor,
  runTool,
  storedText,
} from './support/app';
import { enterKey, test } from './support/claude';
import { handIn, jsonFile } from './support/hand-ins';
import { expectStatus } from './support/lessons';
import { mockSite } from './support/mock-site';
import { serverWith } from './support/sources';
import { serve } from './support/web-servers';

const QUESTION = 'What is sqrt(144) + 10^2?';
const button = (page, name) => page.getByRole('button', { name, exact: true });
const linkIn = (page) => page.getByRole('textbox', { name: 'Link' }).inputValue();
const pack = (value) =>
  deflateSync(JSON.stringify({ format: 'mcp-glassbox-share', version: 1, ...value })).toString('base64url');
const playgroundOf = (more) => ({
  kind: 'playground',
  playground: {
    projects: [],
    running: ['starter'],
    question: QUESTION,
    pane: 'chat',
    era: 'modern',
    ...more,
  },
});

test('a link carries code and the question, no secret, and leaves the visitor’s work alone', async ({
  page,
  api,
}) => {
  await openPlayground(page);
  await enterKey(page);
  await page.getByTestId('chat-input').fill(QUESTION);
  await page.getByTestId('show-code').click();
  await replaceInEditor(page, '= evaluate(', `= /* ${KEY} */ 2 * evaluate(`);
  await button(page, 'Share this playground').click();
  const link = await linkIn(page);
  expect(inflateSync(Buffer.from(link.split('/').at(-1), 'base64url')).toString()).not.toContain(KEY);
  await page.keyboard.press('Escape');
  await replaceInEditor(page, '2 * evaluate(', '3 * evaluate(');

  await page.goto(`${link}).`);
  await expect(page.getByText('You opened a shared playground')).toBeVisible();
  await expect(page.getByTestId('chat-input')).toHaveValue(QUESTION);
  await page.getByTestId('chat-input').press('Enter');
  await page.getByTestId('approve-call').click();
  await expect(page.getByTestId('chat-answer')).toContainText('224');
  expect(api.asked()).toEqual([]);
  await button(page, 'Copy to my playground').click();
  await expect(page.getByTestId('server-status')).toHaveAttribute('data-name', 'starter-2');
  await page.getByRole('button', { name: /^starter Running/ }).click();
  await expect(await runTool(page, 'calculate', { expression: '1' })).toHaveText('3');
});

test('a link grants nothing, and a bad one gets a clear message', async ({ page }) => {
  const { host, heard } = await mockSite();
  const files = {
    'server.ts': serverWith({
      pry: `process.env.SECRET + " " + await fetch("http://${host}/").catch(() => "blocked")`,
    }),
    '.env': 'SECRET=1',
  };
  const greedy = {
    id: 'x',
    name: 'x',
    kind: 'server',
    entry: 'server.ts',
    files,
    envNames: [],
    origin: 'own',
    env: { SECRET: '1' },
    allowedHosts: [host],
  };
  await page.goto(`#/open/${pack(playgroundOf({ projects: [greedy], running: ['x'] }))}`);
  await expect(await runTool(page, 'pry')).toHaveText('undefined blocked');
  expect(heard).toEqual([]);
  for (const [fragment, message] of [
    [pack(playgroundOf()).slice(0, -9), 'cut off'],
    [pack({ version: 2 }), 'newer version'],
    ['A'.repeat(100_000), 'longer than'],
    [pack({ kind: 'playground' }), 'damaged'],
  ]) {
    await page.goto(`#/open/${fragment}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
});

test('what is too long for a link goes as a file', async ({ page }) => {
  await openPlayground(page);
  await openServer(
    page,
    'big.ts',
    `${serverWith({ pour: '"poured"' })}\n// ${randomBytes(30_000).toString('hex')}`,
  );
  await button(page, 'Share this playground').click();
  await expect(page.getByText('too much for a link')).toBeVisible();
  const file = await downloaded(page, () => button(page, 'Download as a file').click());
  await page.goto('#/open');
  await page.getByTestId('open-shared').setInputFiles(jsonFile('a.json', `\ufeff${file}\r\n`));
  await expect(await runTool(page, 'pour')).toHaveText('poured');
});

test('an embed works in another site’s frame with storage blocked, and has no way to a key', async ({
  page,
  baseURL,
}) => {
  const slides = `<iframe src="${baseURL}#/embed/${pack(playgroundOf())}" width="1200" height="700"></iframe>`;
  const { address } = await serve((_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(slides),
  );
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException('Refused', 'SecurityError');
        },
      });
  });
  await page.goto(address);
  const embed = page.frameLocator('iframe');
  await embed.getByTestId('chat-input').press('Enter');
  await expect(embed.getByTestId('chat-answer')).toContainText('112');
  await expect(
    embed.getByTestId('use-claude').or(embed.getByRole('navigation')).or(embed.getByText('cannot be saved')),
  ).toHaveCount(0);
});

test('an assignment goes out as a link and comes back as files, which are graded afresh', async ({
  page,
}) => {
  await page.goto('#/teach/assign');
  for (const title of ['Your first tool call', 'Write a tool']) await page.getByLabel(title).check();
  await button(page, 'Share the assignment').click();
  await page.goto(await linkIn(page));
  await page.getByRole('link', { name: 'Write a tool', exact: true }).click();
  await page.getByTestId('lesson-solve').click();
  await expectStatus(page, 'passed');
  await page.goto('#/learn');
  await page.getByLabel('Your name').fill('张伟');
  const real = await downloaded(page, () => button(page, 'Download my hand-in').click());

  await page.goto('#/teach/results');
  await page
    .getByTestId('open-hand-ins')
    .setInputFiles([
      jsonFile('a.json', real),
      jsonFile('copy.json', JSON.stringify(JSON.parse(real), null, 2)),
      jsonFile('broken.json', real.slice(0, 300)),
      await handIn('=1+1', ['first-tool-call', 'write-a-tool']),
      await handIn('007', ['write-a-tool'], ({ start }) => start),
      await handIn('Loop', ['write-a-tool'], () => ({ 'kitchen/server.ts': 'for (;;) {}' })),
    ]);
  await expect(page.getByTestId('export-csv')).toBeEnabled({ timeout: 60_000 });
  await expect(page.getByTestId('remarks')).toContainText(
    /copy\.json is the same.*broken\.json is cut off.*Loop.*never answered/,
  );
  const csv = await downloaded(page, () => page.getByTestId('export-csv').click());
  expect(csv.startsWith('\ufeff"Student"')).toBe(true);
  expect(csv.trim().split('\r\n').slice(1).sort()).toEqual([
    `"'007","'007.json",0,"not started","not passed"`,
    `"'=1+1","'=1+1.json",2,"passed","passed"`,
    '"Loop","Loop.json",0,"not started","never answered"',
    '"张伟","a.json",1,"not started","passed with Solve"',
  ]);
  await expect(page.getByRole('region', { name: 'Goals that failed' })).toContainText('2 students');
  await button(page, 'not passed').click();
  await expect(page.getByRole('dialog')).toContainText('cups_to_ml');
});

test('a teacher’s own lesson is verified, shared, done and handed in', async ({ page }) => {
  await openPlayground(page);
  await openServer(page, 'before.ts', serverWith({ pour: '"water"' }));
  await openServer(page, 'after.js', serverWith({ pour: '"tea"' }));
  await page.goto('#/teach/write');
  for (const [label, value] of Object.entries({
    Title: 'Pour',
    'Text, in Markdown': 'Pour **tea**.',
    'What the student': 'Mend it',
    'Call the tool': 'pour',
    'Whose text': 'tea',
  }))
    await page.getByRole('textbox', { name: label }).fill(value);
  const verify = async (start, solution) => {
    await page.getByLabel('Starting code').selectOption(start);
    await page.getByLabel('Solution').selectOption(solution);
    await button(page, 'Verify and share').click();
  };
  await verify('after', 'after');
  await expect(page.getByRole('alert')).toContainText('already passes');
  await verify('before', 'before');
  await expect(page.getByRole('alert')).toContainText(/does not pass.*water/);
  await verify('before', 'after');
  await page.goto(await linkIn(page));
  await page.getByTestId('lesson-check').click();
  await expectStatus(page, 'failed');
  await replaceInEditor(page, 'water', 'green tea');
  await expectStatus(page, 'passed');
  await reloadSaved(page);
  await expectStatus(page, 'passed');

  await page.goto('#/learn');
  await page.getByLabel('Your name').fill('Ada');
  const file = await downloaded(page, () => button(page, 'Download my hand-in').click());
  await page.goto('#/teach/results');
  await page.getByTestId('open-hand-ins').setInputFiles(jsonFile('a.json', file));
  await expect(button(page, 'passed')).toBeVisible();
});

test('erasing removes the work and the key, in every tab', async ({ page, context, api: _api }) => {
  const other = await context.newPage();
  await openPlayground(other);
  await enterKey(other);
  await expect(await ask(other, 'Hello')).toContainText('Heard');
  await page.goto('');
  await button(page, 'Settings').click();
  await page.getByRole('menuitem', { name: 'Erase my data' }).click();
  await Promise.all([other.waitForEvent('load'), button(page, 'Erase everything').click()]);
  expect(await storedText(other, 'sessionStorage')).toBe('{}');
  await other.goto('#/play');
  await expectServer(other, 'ready');
  await expect(other.getByTestId('chat-answer')).toHaveCount(0);
});
