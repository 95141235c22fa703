// Times the production build, beside the official Inspector where it can: npm run bench -- [--runs N] [--alone] [filter]
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { browserOptions } from '../support/chromium.mjs';
import { startCommand } from '../support/command';
import { newerNode } from '../support/peers';
import { inSandbox, officialInspector, throughBridge } from './contenders';
import { median, type Figures, type Scenario } from './scenario';
import { RACES } from './versus';

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '5' }, alone: { type: 'boolean' } },
  allowPositionals: true,
});
const site = await startCommand([]);
const browser = await chromium.launch(browserOptions());
const devtools = await browser.newBrowserCDPSession();

async function cpuSeconds() {
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** A new window keeps both cores busy with its own address bar for half a second, which is neither tool's work. */
async function untilBrowserRests() {
  let before;
  do {
    before = await cpuSeconds();
    await sleep(200);
  } while (Math.abs((await cpuSeconds()) - before) > 0.02);
}

async function measure(scenario: Scenario): Promise<Figures> {
  const context = await browser.newContext({
    baseURL: site.link,
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
  });
  // tsx wraps named functions in this helper, also those that are sent into the page.
  await context.addInitScript('globalThis.__name = (target) => target');
  const page = await context.newPage();
  await untilBrowserRests();
  return scenario(page).finally(() => context.close());
}

/** Runs ours and theirs in turn, so that both meet the same load on the machine. */
async function report(title: string, ...scenarios: Scenario[]) {
  if (!new RegExp(positionals[0] ?? '').test(title)) return;
  const runs = scenarios.map((): Figures[] => []);
  for (let run = 0; run < Number(values.runs); run++)
    for (const [index, scenario] of scenarios.entries()) runs[index].push(await measure(scenario));
  console.log(title);
  for (const figure of Object.keys(runs[0][0])) {
    const [ours, theirs] = runs.map((all) => median(all.map((run) => run[figure])));
    const beside =
      theirs === undefined
        ? ''
        : `${theirs.toFixed(1).padStart(10)}${ours ? `${(theirs / ours).toFixed(1)}×`.padStart(8) : ''}`;
    console.log(`  ${figure.padEnd(52)}${ours.toFixed(1).padStart(10)}${beside}`);
  }
}

const node = values.alone ? undefined : newerNode();
if (!node && !values.alone)
  console.log('The official Inspector is left out. Set GLASSBOX_NEWER_NODE to Node 22 or later.');
const peers = node ? [await officialInspector(node)] : [];
const bridged = await throughBridge();
try {
  console.log(`${'Glassbox'.padStart(64)}${node ? ' Inspector   Ratio' : ''}`);
  const races = Object.entries(RACES).map(([title, race]) => [title, race, inSandbox()] as const);
  const bridgedRaces = ['navigation, with a file of one’s own', 'click'].map(
    (title) => [`${title}, through the bridge`, RACES[title], bridged] as const,
  );
  for (const [title, race, ours] of [...races, ...bridgedRaces])
    await report(`versus: ${title}`, ...[ours, ...peers].map((contender) => (page) => race(page, contender)));
  for (const file of readdirSync(new URL('.', import.meta.url)).filter((name) => name.endsWith('.bench.ts')))
    for (const [name, scenario] of Object.entries<Scenario>(await import(`./${file}`)))
      await report(`${file.replace('.bench.ts', '')}: ${name}`, scenario);
} finally {
  await Promise.all([browser.close(), ...[site, bridged, ...peers].map(({ stop }) => stop())]);
}
