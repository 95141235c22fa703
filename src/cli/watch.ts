import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { watch } from 'chokidar';
import { reasonOf } from './failure';
import type { ProgramTarget } from './target';

// Not .json, .txt or .db: a server that saves its data beside its code would restart for ever.
const SOURCE = /(\.(py|[cm]?[jt]sx?|rb|go|rs|php|java|kt|cs|swift|lua|sh|toml|jar|dll|exe)|[\\/]\.env)$/i;
const NOT_SOURCE_FOLDER = /^(\..+|node_modules|__pycache__|venv|site-packages|target|vendor)$/;
const DEPTH = 6;
const SETTLE_MS = 150;

function isA(kind: 'isFile' | 'isDirectory', path: string): boolean {
  return existsSync(path) && statSync(path)[kind]();
}

/** The scripts that a command line names. `uv --directory DIR run server.py` names one in two parts. */
function namedFiles({ command, args, cwd }: ProgramTarget): string[] {
  const bases = [cwd, ...args.map((arg) => resolve(cwd, arg)).filter((path) => isA('isDirectory', path))];
  const scripts = bases
    .flatMap((base) => args.filter((arg) => SOURCE.test(arg)).map((arg) => resolve(base, arg)))
    .filter((path) => isA('isFile', path));
  const binary = resolve(cwd, command);
  return scripts.length > 0
    ? scripts
    : [binary].filter((path) => isA('isFile', path) && !args.includes('-m'));
}

/** Watches the source beside the program's script, or else in its working folder. Returns those folders. */
export async function watchSource(program: ProgramTarget, onChange: () => void): Promise<string[]> {
  const files = namedFiles(program);
  const folders = files.length > 0 ? [...new Set(files.map(dirname))] : [program.cwd];
  let settling: NodeJS.Timeout | undefined;
  const watcher = watch(folders, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
    depth: folders.includes(homedir()) ? 0 : DEPTH,
    ignored(name, stats) {
      const path = resolve(name);
      if (!stats || folders.includes(path) || files.includes(path)) return false;
      return stats.isDirectory() ? NOT_SOURCE_FOLDER.test(basename(path)) : !SOURCE.test(path);
    },
  });
  watcher.on('all', (event) => {
    if (event === 'addDir' || event === 'unlinkDir') return;
    clearTimeout(settling);
    settling = setTimeout(onChange, SETTLE_MS);
  });
  await once(watcher, 'ready');
  watcher.on('error', (error) => console.error(reasonOf(error)));
  return folders;
}
