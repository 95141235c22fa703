import { createFetch, type NetworkOptions } from '@/sandbox/network';
import type { ProcessListener, Program } from '@/sandbox/process';
import type { Project } from '@/workspace/project';
import { diskOf } from './disks';
import type { Lab } from './lab';
import { projectsOf } from './projects';

interface Launch extends Pick<ProcessListener, 'fileChanged' | 'fetch'> {
  program: Program;
}

/**
 * What it takes to run a project whose disk is restored: its program, and its ways to the disk and the network.
 * `onBlocked` gets every host that was refused so far.
 */
export function launchOf(
  lab: Lab,
  project: Project,
  record: NetworkOptions['record'],
  onBlocked: (hosts: string[]) => void,
): Launch {
  const { id, files, entry, args } = project;
  const disk = diskOf(lab, id).getState();
  // An empty value stands for a variable that is not set.
  const env = Object.fromEntries(Object.entries(project.env).filter(([, value]) => value !== ''));
  const blocked = new Set<string>();
  return {
    program: { files, entry, args, env, disk: disk.files },
    fileChanged: disk.keepFile,
    fetch: createFetch({
      allowedHosts: () => projectsOf(lab).getState().projects[id]?.allowedHosts ?? [],
      onBlocked: (host) => blocked.has(host) || onBlocked([...blocked.add(host)].slice(0, 20)),
      record,
    }),
  };
}
