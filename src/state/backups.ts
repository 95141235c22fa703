import * as z from 'zod';
import type { Disk } from '@/sandbox/process';
import type { Backup, SavedProject } from '@/workspace/backup';
import type { Project } from '@/workspace/project';
import { withoutSecrets } from '@/workspace/secrets';
import { Shelf, shelfNames } from '@/workspace/shelf';
import { createLab, type Lab } from './lab';
import { namedIn, readDisk, writeDisk } from './project-actions';
import { copyOf, freeName, projectsOf } from './projects';

/** Other shelves that hold work. They are named one by one, so that one with a key or a token stays out. */
const RECORD_SHELVES = ['progress', 'assignment', 'shared-lessons', 'lesson-draft'];

/** Lends the lab that is saved under a name: the open one as it is in memory, any other from storage. */
async function withLab<Result>(
  open: Lab,
  savedAs: string,
  work: (lab: Lab) => Promise<Result>,
): Promise<Result> {
  const lab =
    savedAs === open.savedAs ? open : createLab({ savedAs, originals: [], autostart: [], era: open.era });
  await projectsOf(lab).getState().restored;
  return work(lab).finally(() => lab === open || lab.close());
}

async function withShelf<Result>(
  name: string,
  work: (shelf: Shelf<unknown>) => Promise<Result>,
): Promise<Result> {
  const shelf = new Shelf(name, z.unknown());
  return work(shelf).finally(() => shelf.close());
}

function codeOf(project: Project): string {
  const { entry, args = [], files } = withoutSecrets(project);
  return JSON.stringify([entry, args, Object.entries(files).sort(([a], [b]) => (a < b ? -1 : 1))]);
}

async function isAsItCame(lab: Lab, project: Project): Promise<boolean> {
  const original = await lab.originals.find(({ id }) => id === project.id)?.load();
  const hasSettings = Object.keys(project.env).length > 0 || project.allowedHosts.length > 0;
  return original !== undefined && !hasSettings && codeOf(original) === codeOf(project);
}

async function collectLab(lab: Lab, shelves: string[]): Promise<SavedProject[]> {
  const { projects } = projectsOf(lab).getState();
  const diskPrefix = `${lab.savedAs}/disk/`;
  const withDisks = shelves
    .filter((name) => name.startsWith(diskPrefix))
    .map((name) => name.slice(diskPrefix.length));
  const saved: SavedProject[] = [];
  for (const id of new Set([...Object.keys(projects), ...withDisks])) {
    const found = projects[id];
    // A connection to a real server has no code, and its address may hold a token.
    const isWork = found && Object.keys(found.files).length > 0 && !(await isAsItCame(lab, found));
    const disk = await readDisk(lab, id);
    if (!isWork && Object.keys(disk).length === 0) continue;
    saved.push({ lab: lab.savedAs ?? '', id, project: isWork ? found : undefined, disk });
  }
  return saved;
}

/** All saved work. The open lab is read from memory, so a backup works where storage does not. */
export async function collectBackup(open: Lab): Promise<Backup> {
  const shelves = await shelfNames();
  const labs = shelves.flatMap((name) => /^(.+?)\/(projects$|disk\/)/.exec(name)?.[1] ?? []);
  const backup: Backup = { projects: [], records: {} };
  for (const name of new Set([open.savedAs ?? '', ...labs])) {
    backup.projects.push(...(await withLab(open, name, (lab) => collectLab(lab, shelves))));
  }
  for (const name of RECORD_SHELVES) {
    backup.records[name] = Object.fromEntries(await withShelf(name, (shelf) => shelf.readAll()));
  }
  return backup;
}

const sameBytes = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, index) => byte === b[index]);

/** A file that differs from the one already there goes beside it. Returns whether anything was added. */
async function mergeDisk(lab: Lab, id: string, disk: Disk): Promise<boolean> {
  const present = new Map(Object.entries(await readDisk(lab, id)));
  const added = new Map<string, Uint8Array>();
  for (const [wanted, bytes] of Object.entries(disk)) {
    let path = wanted;
    while (!sameBytes(present.get(path) ?? bytes, bytes)) path = path.replace(/(\.[^./]+)?$/, '.restored$1');
    if (!present.has(path)) added.set(path, bytes);
    present.set(path, bytes);
  }
  writeDisk(lab, id, Object.fromEntries(added));
  return added.size > 0;
}

async function restoreProject(open: Lab, lab: Lab, { id, project, disk }: SavedProject): Promise<boolean> {
  const present = await projectsOf(lab).getState().load(id);
  if (!project || (present && codeOf(present) === codeOf(project))) return mergeDisk(lab, id, disk);

  if (!present || (await isAsItCame(lab, present))) {
    const others = namedIn(lab).filter((other) => other.id !== id);
    projectsOf(lab)
      .getState()
      .save({ ...project, id, name: freeName(project.name, others) });
    await mergeDisk(lab, id, disk);
    return true;
  }

  // Both are work. The backup's goes to the open lab, since a lesson has no place to show a copy.
  const name = `${project.name}-restored`;
  const { projects, save } = projectsOf(open).getState();
  const earlier = Object.values(projects).find(
    (one) => one.name.startsWith(name) && codeOf(one) === codeOf(project),
  );
  if (earlier) return mergeDisk(open, earlier.id, disk);
  const copy = copyOf({ ...project, name }, namedIn(open));
  save(copy);
  await mergeDisk(open, copy.id, disk);
  return true;
}

/** Adds what a backup has and this browser lacks, and replaces nothing. Returns how many items it added. */
export async function restoreBackup(open: Lab, { projects, records }: Backup): Promise<number> {
  let added = 0;
  for (const saved of projects) {
    if (await withLab(open, saved.lab, (lab) => restoreProject(open, lab, saved))) added++;
  }
  for (const name of RECORD_SHELVES) {
    added += await withShelf(name, async (shelf) => {
      const present = await shelf.readAll();
      const missing = Object.entries(records[name] ?? {}).filter(([key]) => !present.has(key));
      await Promise.all(missing.map(([key, value]) => shelf.write(key, value)));
      return missing.length;
    });
  }
  return added;
}
