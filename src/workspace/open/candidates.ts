import { Problem } from '@/i18n/problem';
import { insidePath, isSource, moduleOf } from '../paths';

/** A file that could be part of a project. Its size is known before anything is read or inflated. */
export interface Candidate {
  path: string;
  size: number;
  read: () => Promise<Uint8Array>;
}

const MB = 1024 * 1024;
export const LIMITS = { fileMb: 2, files: 500, totalMb: 50, zipMb: 200 };

export function refuseOver(limitMb: number, name: string, size: number): void {
  if (size > limitMb * MB) throw new Problem((text) => text.files.refused.tooLarge(name, limitMb));
}

const CLUTTER = /^(node_modules|__MACOSX|coverage|Thumbs\.db|desktop\.ini)$|^\.(?!env)/i;
const TOOLING =
  /^(package-lock\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb?|tsconfig.*\.json)$|\.([cm]?[jt]s\.map|tsbuildinfo)$/i;
// These hold other programs' settings, often with keys in them.
const HOST_SETTINGS = /^(claude_desktop_config|mcp)\.json$/i;

/** Whether a file or folder of this name is no part of the program. */
export const isIgnored = (name: string): boolean =>
  CLUTTER.test(name) || TOOLING.test(name) || HOST_SETTINGS.test(name);

/** A checkout's build repeats its sources. A published package has nothing else, and keeps it. */
function withoutBuild(files: Candidate[]): Candidate[] {
  const isBuilt = ({ path }: Candidate): boolean => /^(dist|build|out)\//.test(path);
  const others = files.filter((file) => !isBuilt(file));
  const originals = new Set(others.filter(({ path }) => isSource(path)).map(({ path }) => moduleOf(path)));
  return files.some((file) => isBuilt(file) && originals.has(moduleOf(file.path))) ? others : files;
}

/** The folders that all paths start with, as a zip or a chosen folder has. */
function sharedFolders(paths: string[]): string[] {
  const [first = [], ...others] = paths.map((path) => path.split('/').slice(0, -1));
  const end = first.findIndex((folder, depth) => others.some((folders) => folders[depth] !== folder));
  return end < 0 ? first : first.slice(0, end);
}

/** Keeps the files that belong to the program, relative to its own folder, if they are within the limits. */
export function selectFiles(all: Candidate[]): { folder: string | undefined; files: Candidate[] } {
  const visible = all
    .map((file) => ({ ...file, path: insidePath(file.path) }))
    .filter(({ path }) => !path.split('/').some(isIgnored));
  const folders = sharedFolders(visible.map(({ path }) => path));
  const rooted = visible.map((file) => ({
    ...file,
    path: file.path.split('/').slice(folders.length).join('/'),
  }));

  const files = withoutBuild(rooted);
  checkLimits(files);
  return { folder: folders.findLast((name) => !/^(src|dist|build|out)$/.test(name)), files };
}

function checkLimits(files: Candidate[]): void {
  if (files.length > LIMITS.files) throw new Problem((text) => text.files.refused.tooMany(LIMITS.files));
  const seen = new Set<string>();
  for (const { path, size } of files) {
    refuseOver(LIMITS.fileMb, path, size);
    if (seen.has(path)) throw new Problem((text) => text.files.refused.twice(path));
    seen.add(path);
  }
  if (files.reduce((total, { size }) => total + size, 0) > LIMITS.totalMb * MB) {
    throw new Problem((text) => text.files.refused.tooLargeInAll(LIMITS.totalMb));
  }
}
