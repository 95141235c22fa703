import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/**
 * The browser named by GLASSBOX_CHROMIUM or found on PATH. Undefined leaves Playwright to use its own.
 * @returns {string | undefined}
 */
export function findChromium() {
  return process.env.GLASSBOX_CHROMIUM || findProgram(...NAMES);
}

/** Only this machine resolves, so a test cannot reach another by mistake. `*.test` is it too, as an insecure origin. */
export function browserOptions() {
  return {
    executablePath: findChromium(),
    args: [
      '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    ],
  };
}
