import type { Page } from '@playwright/test';

/** Figures by name, with the unit at the end of the name: `{ 'click to result (ms)': 12 }`. */
export type Figures = Record<string, number>;

/** Measures once, on a page in a fresh browser profile. The runner repeats it and reports medians. */
export type Scenario = (page: Page) => Promise<Figures>;

/** An element: a selector, and a text that it holds. */
export type Target = readonly [selector: string, text?: string];

/** Milliseconds by the page's clock, from clicking each target as soon as it is there to the frame that shows the last. */
export function act(page: Page, clicked: Target[], awaited: Target): Promise<number> {
  return page.evaluate(
    async ([targets, last]) => {
      const start = performance.now();
      const find = ([selector, text = '']: Target) =>
        [...document.querySelectorAll<HTMLElement>(selector)].find((found) =>
          found.textContent.includes(text),
        );
      const appearing = async (target: Target) => {
        while (!find(target)) {
          if (performance.now() - start > 120_000) throw new Error(`${target.join(' ')} did not appear`);
          await new Promise(requestAnimationFrame);
        }
        return find(target);
      };
      for (const target of targets) {
        (await appearing(target)).click();
        await new Promise(requestAnimationFrame);
      }
      await appearing(last);
      // A task queued from a frame callback runs after that frame is painted.
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    },
    [clicked, awaited] as const,
  );
}

/** Picks a file from inside the page, as `act` clicks. Playwright's own way first loads its helpers there. */
export function choose(page: Page, input: string, fileName: string, contents: string): Promise<void> {
  return page.evaluate(
    ([selector, name, text]) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([text], name));
      const picker = Object.assign(document.querySelector(selector), { files: chosen.files });
      picker.dispatchEvent(new Event('change', { bubbles: true }));
    },
    [input, fileName, contents],
  );
}

export function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? NaN;
}

export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The longest main-thread task during some work. The browser reports none under 50 ms, so those count as 0. */
export async function longestTask(page: Page, work: () => Promise<unknown>): Promise<number> {
  const durations = await page.evaluateHandle(() => {
    const seen = [0];
    new PerformanceObserver((list) => seen.push(...list.getEntries().map((task) => task.duration))).observe({
      type: 'longtask',
    });
    return seen;
  });
  await work();
  await page.waitForTimeout(200);
  return Math.max(...(await durations.jsonValue()));
}

/** The page's JavaScript heap after a full collection. */
export async function heapMegabytes(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
}
