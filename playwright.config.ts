import { defineConfig } from '@playwright/test';
import { browserOptions, findProgram } from './e2e/support/chromium.mjs';

const port = Number(process.env.GLASSBOX_TEST_PORT ?? 4173);
const patience = Number(process.env.GLASSBOX_TEST_PATIENCE_MS ?? 20_000);

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  workers: 2,
  // Two browsers share two cores. A test that needs its second try is reported as flaky.
  retries: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: patience },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    serviceWorkers: 'block',
    actionTimeout: patience,
  },
  projects: [
    { name: 'chromium', use: { launchOptions: browserOptions() } },
    { name: 'peers', testMatch: '**/*.peer.ts', use: { launchOptions: browserOptions() } },
    {
      name: 'firefox',
      testMatch: '**/{main-loop,sandbox}.spec.ts',
      // A stock Firefox, driven through WebDriver BiDi.
      use: {
        browserName: 'firefox',
        channel: 'moz-firefox',
        launchOptions: {
          executablePath: process.env.GLASSBOX_FIREFOX ?? findProgram('firefox-esr', 'firefox'),
        },
      },
    },
  ],
  webServer: { command: `node dist-cli/mcp-glassbox.mjs --port ${port} --no-open`, port },
});
