// Runs the scenarios in this folder against the production build: npm run bench -- [--runs N] [name filter]
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium, type Browser } from '@playwright/test';
import { preview } from 'vite';
import { browserOptions } from '../support/chromium.mjs';
import type { Figures, Scenario } from './scenario';

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '5' } },
  allowPositionals: true,
});

function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? NaN;
}

async function measure(browser: Browser, baseURL: string, scenario: Scenario): Promise<Figures> {
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
  });
  // tsx wraps named functions in this helper, also those that are sent into the page.
  await context.addInitScript('globalThis.__name = (target) => target');
  try {
    return await scenario(await context.newPage());
  } finally {
    await context.close();
  }
}

const site = await preview({ logLevel: 'silent', preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(browserOptions());
try {
  for (const file of readdirSync(new URL('.', import.meta.url)).filter((name) =>
    name.endsWith('.bench.ts'),
  )) {
    const scenarios: Record<string, Scenario> = await import(`./${file}`);
    for (const [name, scenario] of Object.entries(scenarios)) {
      const title = `${file.replace('.bench.ts', '')}: ${name}`;
      if (!title.includes(positionals[0] ?? '')) continue;
      const runs: Figures[] = [];
      while (runs.length < Number(values.runs))
        runs.push(await measure(browser, site.resolvedUrls?.local[0] ?? '', scenario));
      console.log(title);
      for (const figure of Object.keys(runs[0] ?? {})) {
        console.log(
          `  ${figure.padEnd(64)}${median(runs.map((run) => run[figure] ?? NaN))
            .toFixed(1)
            .padStart(10)}`,
        );
      }
    }
  }
} finally {
  await browser.close();
  await site.close();
}
