import type { ScriptFile } from '@/agent/script/script';
import { CARDS } from './course-map';
import { parsePlan, type Lesson, type ProjectFiles } from './lesson';
import { withSamples } from './lesson-text';

const plans = import.meta.glob<unknown>('../content/lessons/*/*/lesson.ts', { import: 'default' });
const sources = import.meta.glob<string>(
  [
    '../content/lessons/*/*/{en.md,zh.md,samples.ts,script.json}',
    '../content/lessons/*/*/{start,solution}/**',
  ],
  { query: '?raw', import: 'default' },
);

function projectsUnder(part: string, files: Map<string, string>): ProjectFiles {
  const projects: ProjectFiles = {};
  for (const [fullPath, text] of files) {
    const [top, project = '', ...path] = fullPath.split('/');
    if (top === part) (projects[project] ??= {})[path.join('/')] = text;
  }
  return projects;
}

/** Loads a lesson of the course from its folder. */
export async function loadLesson(slug: string): Promise<Lesson | undefined> {
  const card = CARDS.find((candidate) => candidate.slug === slug);
  if (!card) return undefined;
  const reads = Object.entries(sources)
    .filter(([path]) => path.startsWith(card.folder))
    .map(async ([path, read]) => [path.slice(card.folder.length), await read()] as const);
  const [plan, entries] = await Promise.all([plans[`${card.folder}lesson.ts`]?.(), Promise.all(reads)]);
  const files = new Map(entries);
  const textIn = (file: string): string => withSamples(files.get(file) ?? '', files.get('samples.ts') ?? '');
  const script = files.get('script.json');
  return {
    slug,
    title: card.title,
    plan: parsePlan(plan),
    text: { en: textIn('en.md'), zh: textIn('zh.md') },
    start: projectsUnder('start', files),
    solution: projectsUnder('solution', files),
    script: script === undefined ? undefined : (JSON.parse(script) as ScriptFile),
  };
}
