import type { Disk } from '@/sandbox/process';
import { randomId } from '@/wire/ids';
import type { Project } from '@/workspace/project';
import { diskOf } from './disks';
import { focusOf } from './focus';
import type { Lab, Original } from './lab';
import { notifyUndoable } from './notices';
import { copyOf, freeName, projectsOf } from './projects';
import { serversOf } from './servers';

/** Everything in the lab that has a name, loaded or not. */
export function namedIn(lab: Lab): Pick<Project, 'id' | 'name' | 'kind'>[] {
  const { projects } = projectsOf(lab).getState();
  return [...lab.originals, ...Object.values(projects)];
}

/** The servers that a host program can start. */
export function serversIn(lab: Lab): Pick<Project, 'id' | 'name'>[] {
  const servers = namedIn(lab).filter(({ kind }) => kind === 'server');
  return [...new Map(servers.map((server) => [server.id, server])).values()];
}

export async function readDisk(lab: Lab, id: string): Promise<Disk> {
  const disk = diskOf(lab, id);
  await disk.getState().restored;
  return disk.getState().files;
}

/** No bytes removes a file. */
export function writeDisk(lab: Lab, id: string, files: Record<string, Uint8Array | undefined>): void {
  for (const [path, bytes] of Object.entries(files)) diskOf(lab, id).getState().setFile(path, bytes);
}

/** Saves a new project under a free name, starts it if it is a server, and shows it. */
export async function addProject(
  lab: Lab,
  project: Project,
  disk: Disk,
  pane: 'code' | 'explore',
): Promise<void> {
  await projectsOf(lab).getState().restored;
  projectsOf(lab)
    .getState()
    .save({ ...project, name: freeName(project.name, namedIn(lab)) });
  writeDisk(lab, project.id, disk);
  if (project.kind === 'server') void serversOf(lab).getState().start(project.id);
  const focus = focusOf(lab).getState();
  focus.selectProject(project.id);
  // The scripted model knows nothing of a new server, so the way to try it is the explorer.
  focusOf(lab).setState({ companion: 'explore' });
  focus.showPane(project.kind === 'server' ? pane : 'code');
}

export async function createFrom(lab: Lab, template: Original): Promise<void> {
  await addProject(lab, { ...(await template.load()), id: randomId(), origin: 'own' }, {}, 'code');
}

export async function duplicateProject(lab: Lab, project: Project): Promise<void> {
  await addProject(lab, copyOf(project, []), await readDisk(lab, project.id), 'code');
}

/** Deletes the user's own project, or returns an original to how it came. Either can be undone, files and all. */
export async function removeProject(lab: Lab, { id }: Project): Promise<void> {
  const [projects, servers, focus] = [projectsOf(lab), serversOf(lab), focusOf(lab)];
  const disk = await readDisk(lab, id);
  const project = projects.getState().projects[id];
  if (!project) return;
  const isOriginal = lab.originals.some((original) => original.id === id);
  const wasRunning = (servers.getState().servers[id]?.status ?? 'stopped') !== 'stopped';
  const resume = (): void => void (wasRunning && servers.getState().start(id));

  if (wasRunning) servers.getState().stop(id);
  writeDisk(lab, id, Object.fromEntries(Object.keys(disk).map((path) => [path, undefined])));
  await projects.getState().remove(id);
  if (isOriginal) resume();
  else if (focus.getState().projectId === id && lab.originals[0]) {
    focus.getState().selectProject(lab.originals[0].id);
  }

  const afterwards = projects.getState().projects[id];
  notifyUndoable(
    (text) => text.servers[isOriginal ? 'wasReset' : 'wasDeleted'](project.name),
    () => {
      const { save, projects: all } = projects.getState();
      const others = namedIn(lab).filter((other) => other.id !== id);
      // Edits made since the reset are work too.
      const since = all[id];
      if (since && since.files !== afterwards?.files) save(copyOf(since, namedIn(lab)));
      save({ ...project, name: freeName(project.name, others) });
      writeDisk(lab, id, disk);
      resume();
      focus.getState().selectProject(id);
    },
  );
}
