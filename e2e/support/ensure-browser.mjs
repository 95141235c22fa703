// Makes sure that the browser tests have a Chromium to run in.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.mjs';

function succeeds(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  console.log("Playwright's Chromium could not be downloaded. Installing Debian's chromium package instead.");
  return succeeds('apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium');
}

const found = findChromium() ?? existsSync(chromium.executablePath());
if (!found && !succeeds('npx playwright install chromium') && !installFromDebian()) {
  console.error('No Chromium found. Put one on PATH, or set GLASSBOX_CHROMIUM to its path.');
  process.exit(1);
}
