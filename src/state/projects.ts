import { useMemo } from 'react';
import { createStore, useStore } from 'zustand';
import { randomId } from '@/wire/ids';
import { projectSchema, type Project } from '@/workspace/project';
import { perLab, shelfOf, useLab, type Lab, type Original } from './lab';
import { remotesOf } from './remotes';

interface ProjectsState {
  /** The user's projects, and the originals that have been loaded or edited. */
  projects: Record<string, Project>;
  /** Settles once saved work has been read. */
  restored: Promise<void>;
  load: (id: string) => Promise<Project | undefined>;
  /** Adds or replaces a project, and saves it. A running server restarts by itself. */
  save: (project: Project) => void;
  change: (id: string, change: Partial<Project>) => void;
  /** Deletes the user's own project; an original returns to how it came. `save` undoes both. */
  remove: (id: string) => Promise<void>;
}

export const projectsOf = perLab((lab) =>
  createStore<ProjectsState>((set, get) => {
    const put = (id: string, project: Project | undefined): void =>
      set(({ projects }) => {
        const next = { ...projects };
        if (project) next[id] = project;
        else delete next[id];
        return { projects: next };
      });
    const loadOriginal = async (id: string): Promise<Project | undefined> =>
      lab.originals.find((original) => original.id === id)?.load();
    const forget = async (id: string): Promise<void> => put(id, await loadOriginal(id));

    const shelf = shelfOf(lab, 'projects', projectSchema, {
      onChange: (id, project) => (project ? put(id, project) : void forget(id)),
      resolve: (id, mine, theirs) => {
        const copy = copyOf(theirs, Object.values(get().projects));
        return { [id]: mine, [copy.id]: copy };
      },
    });
    const restore = async (): Promise<void> => {
      const saved = Object.fromEntries((await shelf?.readAll()) ?? []);
      set(({ projects }) => ({ projects: { ...saved, ...projects } }));
    };

    return {
      projects: {},
      restored: restore(),
      async load(id) {
        if (get().projects[id]) return get().projects[id];
        const [original] = await Promise.all([loadOriginal(id), get().restored]);
        if (original && !get().projects[id]) put(id, original);
        return get().projects[id];
      },
      save(project) {
        put(project.id, project);
        void shelf?.write(project.id, project);
      },
      change(id, change) {
        const project = get().projects[id];
        if (project) get().save({ ...project, ...change });
      },
      async remove(id) {
        void shelf?.write(id, undefined);
        await forget(id);
      },
    };
  }),
);

/** Names label lanes and tools, so no two projects share one. */
export function freeName(wanted: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map(({ name }) => name));
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted}-${count}`;
  return name;
}

export function copyOf(project: Project, others: readonly { name: string }[]): Project {
  const origin = project.origin === 'built-in' ? 'own' : project.origin;
  return { ...project, id: randomId(), name: freeName(project.name, others), origin };
}

/** Of a project, or of a server outside the page. */
export function serverName(lab: Lab, id: string): string {
  return (projectsOf(lab).getState().projects[id] ?? remotesOf(lab).getState().remotes[id])?.name ?? id;
}

export function useProject(id: string | undefined): Project | undefined {
  return useStore(projectsOf(useLab()), ({ projects }) => (id === undefined ? undefined : projects[id]));
}

/** The lab's originals, loaded or not, the user's own projects by name, and then the servers outside the page. */
export function useProjectList(): Omit<Original, 'load'>[] {
  const lab = useLab();
  const projects = useStore(projectsOf(lab), (state) => state.projects);
  const remotes = useStore(remotesOf(lab), (state) => state.remotes);
  return useMemo(() => {
    const originals = lab.originals.map((original) => ({
      ...original,
      name: projects[original.id]?.name ?? original.name,
    }));
    const own = Object.values(projects).filter(({ id }) => !originals.some((original) => original.id === id));
    const outside = Object.values(remotes).map(({ id, name }) => ({ id, name, kind: 'server' as const }));
    return [...originals, ...own.sort((a, b) => a.name.localeCompare(b.name)), ...outside];
  }, [lab, projects, remotes]);
}
