import { readFile } from 'node:fs/promises';
import { openPlayground, selectServer } from '../support/app';
import { handIn } from '../support/hand-ins';
import { LESSONS } from '../support/lessons';
import { act, median, timeOf, type Scenario } from './scenario';

const CODING = LESSONS.filter(({ solution }) => Object.keys(solution).length > 0).map(({ slug }) => slug);

/** Goes through the chapter on tools. */
export const lessons: Scenario = async (page) => {
  await page.goto('#/learn/write-a-tool');
  await page.locator('.view-line').first().waitFor();
  const [readable, runnable, checked] = [[], [], []];
  for (const title of [
    'Input schemas',
    'Descriptions',
    'Structured',
    'Images',
    'State',
    'Wrapping',
    'Annotations',
  ]) {
    await page.waitForTimeout(2000);
    readable.push(await act(page, [['a[aria-label="Next lesson"]']], ['article:has(.prose code) h1', title]));
    runnable.push(readable.at(-1) + (await act(page, [], ['[data-testid="run-status"]', 'Running'])));
    await page.waitForTimeout(2000);
    checked.push(
      await act(
        page,
        [['[data-testid="lesson-check"]']],
        ['[data-testid="lesson-status"][data-state="failed"]'],
      ),
    );
  }
  return {
    'next lesson readable (ms)': median(readable),
    'next lesson runnable (ms)': median(runnable),
    'check (ms)': median(checked),
  };
};

export const repeatVisit: Scenario = async (page) => {
  await page.goto('');
  await page.getByText('works with no network').waitFor({ timeout: 60_000 });
  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    await page.goto('about:blank');
    await page.goto('#/play', { waitUntil: 'commit' });
    await act(page, [], ['[data-testid="chat-input"]']);
    times.push(await page.evaluate(() => performance.now()));
    await page.waitForTimeout(1000);
  }
  return { 'to a usable playground (ms)': median(times) };
};

/** Every student's code differs, and all ten lessons run it. */
export const thirtyHandIns: Scenario = async (page) => {
  const personal =
    (student) =>
    ({ start, solution }) =>
      Object.fromEntries(
        Object.entries({ ...start, ...(student % 3 ? solution : {}) }).map(([path, code]) => [
          path,
          `${String(code)}\n// ${student}`,
        ]),
      );
  const files = await Promise.all(
    Array.from({ length: 30 }, (_, student) =>
      handIn(`Student ${student}`, CODING.slice(1, 11), personal(student)),
    ),
  );
  await page.goto('#/teach/results');
  const ms = await timeOf(async () => {
    await page.getByTestId('open-hand-ins').setInputFiles(files);
    await act(page, [], ['main:has(tbody tr:nth-child(30)) [data-testid="export-csv"]:enabled']);
  });
  return { 'ten lessons each (s)': ms / 1000 };
};

export const presenting: Scenario = async (page) => {
  await page.goto('#/present');
  const opening = await act(page, [['a[href$="the-trip"]']], ['[data-testid="held-row"]']);
  const steps = [];
  for (let step = 0; step < 20; step++) {
    steps.push(
      await act(
        page,
        [['[aria-label^="Next message"]']],
        [`[data-testid="presenter"][data-position="${step}"]`],
      ),
    );
    await page.waitForTimeout(200);
  }
  return { 'open the three-server demo (ms)': opening, 'one step (ms)': median(steps) };
};

export const takingAway: Scenario = async (page) => {
  await openPlayground(page);
  await selectServer(page, 'everything');
  await page.getByRole('button', { name: 'Actions for everything' }).click();
  const item = page.getByRole('menuitem', { name: 'Download as a project' });
  await item.waitFor();
  const downloading = page.waitForEvent('download');
  const exporting = await timeOf(() => Promise.all([downloading, item.click()]));
  const buffer = await readFile(await (await downloading).path());
  const ready = (name: string) => [`[data-testid="server-status"][data-state="ready"]`, name] as const;
  const importing = await timeOf(async () => {
    await page
      .getByTestId('open-server')
      .setInputFiles({ name: 'everything.zip', mimeType: 'application/zip', buffer });
    await act(page, [], ready('everything-2'));
  });
  await page.getByRole('button', { name: 'Share this playground' }).click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.goto('about:blank');
  const opening = await timeOf(async () => {
    await page.goto(link, { waitUntil: 'commit' });
    await act(page, [], ready('everything-2'));
  });
  return {
    'download a project (ms)': exporting,
    'open it again, to a running server (ms)': importing,
    'open a link, to a running server (ms)': opening,
  };
};
