import type { Page } from '@playwright/test';

/** Figures by name, with the unit at the end of the name: `{ 'click to result (ms)': 12 }`. */
export type Figures = Record<string, number>;

/** Measures once, on a page in a fresh browser profile. The runner repeats it and reports medians. */
export type Scenario = (page: Page) => Promise<Figures>;

/** Milliseconds by the page's clock, from a click to the frame that shows `selector`, holding `text` if given. */
export function timeClick(page: Page, clicked: string, selector: string, text = ''): Promise<number> {
  return page.evaluate(
    async ([button, awaited, wanted]) => {
      const start = performance.now();
      document.querySelector<HTMLElement>(button)?.click();
      do await new Promise(requestAnimationFrame);
      while (![...document.querySelectorAll(awaited)].some((found) => found.textContent.includes(wanted)));
      // A task queued from a frame callback runs after that frame is painted.
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    },
    [clicked, selector, text] as const,
  );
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
