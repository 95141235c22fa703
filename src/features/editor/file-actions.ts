import type { Lab } from '@/state/lab';
import { notifyUndoable } from '@/state/notices';
import { projectsOf } from '@/state/projects';
import type { Project } from '@/workspace/project';

/** Why a file cannot have this name, if it cannot. */
export function nameFault(project: Project, path: string): 'malformed' | 'taken' | undefined {
  const steps = path.split('/');
  if (steps.some((step) => /^\.{0,2}$|^__proto__$|[\\:*?"<>|]/.test(step))) return 'malformed';
  // Compared without case, so that the exported project also unpacks on Windows and macOS.
  const wanted = `${path.toLowerCase()}/`;
  const clashes = (other: string): boolean => wanted.startsWith(other) || other.startsWith(wanted);
  return Object.keys(project.files).some((other) => clashes(`${other.toLowerCase()}/`)) ? 'taken' : undefined;
}

/** Adds an empty file, or gives the file `from` a new name. */
export function nameFile(lab: Lab, project: Project, path: string, from?: string): void {
  const entries = Object.entries(project.files).map(([name, text]) => [name === from ? path : name, text]);
  const files = Object.fromEntries(
    from === undefined ? [...entries, [path, '']] : entries,
  ) as Project['files'];
  projectsOf(lab)
    .getState()
    .change(project.id, { files, entry: project.entry === from ? path : project.entry });
}

export function deleteFile(lab: Lab, project: Project, path: string): void {
  const projects = projectsOf(lab);
  const { [path]: deleted = '', ...files } = project.files;
  projects.getState().change(project.id, { files });
  notifyUndoable(
    (text) => text.editor.deleted(path),
    () =>
      projects.getState().change(project.id, {
        files: { [path]: deleted, ...projects.getState().projects[project.id]?.files },
      }),
  );
}
