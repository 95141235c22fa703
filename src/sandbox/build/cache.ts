import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, type Bundle } from './bundle.ts';
import { SANDBOX_FOLDER } from './entries.ts';

/** The files in a folder and below it, in a fixed order. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

/** Bundling takes seconds, and its inputs seldom change. */
export async function cachedBundle(root: string): Promise<Bundle> {
  const sources = filesIn(SANDBOX_FOLDER).filter((file) => !/\.test\.ts$|[/\\]fixtures[/\\]/.test(file));
  const installed = join(root, 'node_modules/.package-lock.json');
  if (!existsSync(installed)) return bundle();
  const hash = createHash('sha256');
  for (const file of [installed, ...sources]) hash.update(readFileSync(file));

  const folder = join(root, 'node_modules/.cache/glassbox-sandbox');
  const cached = join(folder, `${hash.digest('hex').slice(0, 16)}.json`);
  if (existsSync(cached)) return JSON.parse(readFileSync(cached, 'utf8')) as Bundle;
  const built = await bundle();
  mkdirSync(folder, { recursive: true });
  // Renamed into place, so that a build running beside this one never reads half a file.
  writeFileSync(`${cached}.${process.pid}`, JSON.stringify(built));
  renameSync(`${cached}.${process.pid}`, cached);
  return built;
}
