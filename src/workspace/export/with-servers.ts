import type { Project } from '../project';

/** Whether a host program starts this server of the workspace, by a path in its code or its arguments. */
export function startsServer({ files, args = [] }: Project, name: string): boolean {
  const folder = `servers/${name}/`;
  if (Object.keys(files).some((path) => path.startsWith(folder))) return false;
  return [...Object.values(files), ...args].some((text) => text.includes(folder));
}

/** A host program, with the servers' files where it looks for them. */
export function withServers(host: Project, servers: Project[]): Project {
  const added = servers.flatMap(({ name, files }) =>
    Object.entries(files).map(([path, text]) => [`servers/${name}/${path}`, text] as const),
  );
  return { ...host, files: { ...host.files, ...Object.fromEntries(added) } };
}
