import type { Project } from '@/workspace/project';
import type { Lesson } from './lesson';

const ENTRY = /^(server|host)\.[cm]?[jt]s$/;

/** The projects that a lesson brings, as it starts. One whose entry is named `host` is a host program. */
export function startingProjects(lesson: Lesson, origin: Project['origin']): Project[] {
  return Object.entries(lesson.start).map(([name, files]) => {
    const paths = Object.keys(files);
    const entry = paths.find((path) => ENTRY.test(path)) ?? paths[0] ?? '';
    const kind = entry.startsWith('host.') ? 'host' : 'server';
    return { id: name, name, kind, origin, entry, files, env: lesson.plan.env[name] ?? {}, allowedHosts: [] };
  });
}

/** A project as it starts, with the solution's files laid over it. */
export function withSolution(lesson: Lesson, project: Project): Project {
  return { ...project, files: { ...project.files, ...lesson.solution[project.id] } };
}
