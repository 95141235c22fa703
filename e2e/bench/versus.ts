// The work that is timed in both tools.
import type { Page } from '@playwright/test';
import { gzippedKilobytes } from '../support/first-load';
import type { Contender } from './contenders';
import { act, longestTask, median, timeOf, type Figures } from './scenario';

export type Race = (page: Page, contender: Contender) => Promise<Figures>;

async function firstResult(page: Page, { connect, tool, run, results }: Contender) {
  await connect(page, 'bench');
  await act(page, [tool('greet'), run], [results, 'first answer 1.']);
}

async function warm(page: Page, contender: Contender) {
  await contender.open(page);
  await firstResult(page, contender);
  await page.waitForTimeout(1500);
}

async function navigate(page: Page, contender: Contender) {
  const usable = await timeOf(() => contender.open(page));
  return {
    'to a usable page (ms)': usable,
    'to the first result (ms)':
      usable +
      (await timeOf(async () => {
        await contender.connect(page, 'starter');
        await act(page, [contender.tool('list_notes'), contender.run], [contender.results, 'No notes']);
      })),
  };
}

function sized(tool: string, size: number, awaited: string): Race {
  return async (page, contender) => {
    await warm(page, contender);
    await act(page, [contender.tool(tool)], contender.run);
    await page.getByRole('textbox', { name: 'size' }).fill(String(size));
    let ms = 0;
    const longest = await longestTask(
      page,
      async () => (ms = await act(page, [contender.run], [contender.results, awaited])),
    );
    return { 'to the result (ms)': ms, 'longest task (ms)': longest };
  };
}

export const RACES: Record<string, Race> = {
  navigation: navigate,
  async 'navigation, with a file of one’s own'(page, contender) {
    return {
      'to the first result (ms)': await timeOf(() =>
        contender.open(page).then(() => firstResult(page, contender)),
      ),
    };
  },
  async 'slow navigation'(page, contender) {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 40,
      downloadThroughput: 1_250_000,
      uploadThroughput: 1_250_000,
    });
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    return navigate(page, contender);
  },
  async 'first load'(page, contender) {
    return {
      'to the first result, gzipped (kB)': await gzippedKilobytes(page, () => navigate(page, contender)),
    };
  },
  async click(page, contender) {
    await warm(page, contender);
    const times = [];
    for (let call = 2; call < 13; call++) {
      times.push(await act(page, [contender.run], [contender.results, `answer ${call}.`]));
      await page.waitForTimeout(300);
    }
    return { 'to the result (ms)': median(times) };
  },
  async edit(page, contender) {
    await warm(page, contender);
    return { 'to the new result (ms)': (await contender.edit?.(page)) ?? NaN };
  },
  '50,000 notifications': sized('burst', 50_000, 'Burst done.'),
  '5 MB of text': sized('prose', 5_000_000, 'Prose begins.'),
  '100 kB of JSON': sized('rows', 100_000, 'oolong 1'),
};
