import { prepareForNewCode } from '@/sandbox/spawn';
import type { Lab } from '@/state/lab';
import { currentLanguage } from '@/state/language';
import { notify } from '@/state/notices';
import { addProject, readDisk, serversIn } from '@/state/project-actions';
import { projectsOf } from '@/state/projects';
import { download } from '@/ui/download';
import { startsServer, withServers } from '@/workspace/export/with-servers';
import { openProject, type Picked } from '@/workspace/open/open-project';
import { isSource } from '@/workspace/paths';
import type { Project } from '@/workspace/project';

export { createFrom, duplicateProject, removeProject } from '@/state/project-actions';

async function openPicked(lab: Lab, picked: Picked[]): Promise<void> {
  // The compiler and a worker get ready while the files are read.
  prepareForNewCode();
  const { project, disk } = await openProject(picked);
  await addProject(lab, project, disk, 'explore');
  if (Object.keys(project.files).filter(isSource).length > 1) {
    notify({ message: (text) => text.servers.startsFrom(project.entry) });
  }
}

export function openFiles(lab: Lab, files: File[]): Promise<void> {
  return openPicked(
    lab,
    files.map((file) => ({ file, path: file.webkitRelativePath || file.name })),
  );
}

export async function openDropped(lab: Lab, entries: FileSystemEntry[]): Promise<void> {
  const { walkDropped } = await import('@/workspace/open/dropped');
  await openPicked(lab, await walkDropped(entries));
}

async function withItsServers(lab: Lab, project: Project): Promise<Project> {
  if (project.kind === 'server') return project;
  const started = serversIn(lab).filter(({ name }) => startsServer(project, name));
  const servers = await Promise.all(started.map(({ id }) => projectsOf(lab).getState().load(id)));
  return withServers(
    project,
    servers.filter((server) => server !== undefined),
  );
}

export async function downloadProject(lab: Lab, project: Project): Promise<void> {
  const { exportProject } = await import('@/workspace/export/export-project');
  const whole = await withItsServers(lab, project);
  const offer = (disk = {}): void => {
    const zip = exportProject(whole, { language: currentLanguage().language, disk });
    download(zip.name, zip);
  };
  offer();
  // What a server has written may be private, so it goes along only when asked for.
  const disk = await readDisk(lab, project.id);
  if (Object.keys(disk).length === 0) return;
  notify({
    message: (text) => text.servers.dataLeftOut,
    action: { label: (text) => text.servers.includeData, run: () => offer(disk) },
  });
}

const loadBackups = (): Promise<[typeof import('@/state/backups'), typeof import('@/workspace/backup')]> =>
  Promise.all([import('@/state/backups'), import('@/workspace/backup')]);

export async function backUp(lab: Lab): Promise<void> {
  const [{ collectBackup }, { writeBackup }] = await loadBackups();
  const file = writeBackup(await collectBackup(lab), new Date());
  download(file.name, file);
}

export async function restore(lab: Lab, file: File): Promise<void> {
  const [{ restoreBackup }, { readBackup }] = await loadBackups();
  const added = await restoreBackup(lab, await readBackup(file));
  notify({ message: (text) => text.servers.restored(added) });
}
