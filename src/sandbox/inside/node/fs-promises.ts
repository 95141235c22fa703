import type * as fs from 'node:fs';
import { PARTS } from '../../parts';
import { hold } from '../event-loop';
import { importLibrary } from '../libraries';

const METHODS =
  'access appendFile chmod chown copyFile cp link lstat mkdir mkdtemp open opendir readFile readdir readlink realpath rename rm rmdir stat statfs symlink truncate unlink utimes writeFile';

/** These copy, match patterns, or can lead to a stream. */
const NEED_ALL_PARTS = new Set(['copyFile', 'cp', 'open', 'watch']);

async function loadPromises(method: string): Promise<typeof fs.promises> {
  if (NEED_ALL_PARTS.has(method)) await importLibrary('node:fs');
  return (await importLibrary<{ default: typeof fs }>(PARTS.volume)).default.promises;
}

/** Every call is asynchronous anyway, so the file system itself is fetched at the first one. */
async function call(method: string, args: unknown[]): Promise<unknown> {
  const release = hold();
  // The failure comes from another task, where the stack no longer tells who asked.
  const caller = new Error();
  try {
    const promises = await loadPromises(method);
    return await (Reflect.get(promises, method) as (...args: unknown[]) => unknown).apply(promises, args);
  } catch (error) {
    if (error instanceof Error) error.stack = caller.stack?.replace(/^Error/, () => String(error));
    throw error;
  } finally {
    release();
  }
}

export default {
  ...Object.fromEntries(
    METHODS.split(' ').map((method) => [method, (...args: unknown[]) => call(method, args)]),
  ),
  async *watch(...args: Parameters<typeof fs.promises.watch>): AsyncGenerator {
    yield* (await loadPromises('watch')).watch(...args);
  },
  constants: { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4, COPYFILE_EXCL: 1 },
};
