import type { Localized } from '@/i18n/catalogue';
import type { Project } from '@/workspace/project';
import type { Original } from './lab';

interface About {
  summary: Localized;
  order: number;
}

const abouts = import.meta.glob<About>('../content/{servers,hosts,templates}/*/about.json', {
  eager: true,
  import: 'default',
});
const sources = import.meta.glob<string>(
  ['../content/{servers,hosts,templates}/*/**', '!**/{about,script}.json'],
  {
    query: '?raw',
    import: 'default',
  },
);

async function readFolder(folder: string): Promise<Record<string, string>> {
  const files = Object.entries(sources).filter(([path]) => path.startsWith(folder));
  return Object.fromEntries(
    await Promise.all(files.map(async ([path, read]) => [path.slice(folder.length), await read()])),
  );
}

function originalsIn(collection: string, kind: Project['kind']): Original[] {
  return Object.entries(abouts)
    .filter(([path]) => path.startsWith(`../content/${collection}/`))
    .sort(([, a], [, b]) => a.order - b.order)
    .map(([path, { summary }]) => {
      const name = path.split('/')[3] ?? path;
      const load = async (): Promise<Project> => {
        const files = await readFolder(path.replace(/about\.json$/, ''));
        const entry =
          Object.keys(files).find((file) => /^(server|host)\.[cm]?[jt]s$/.test(file)) ?? `${kind}.ts`;
        return { id: name, name, kind, origin: 'built-in', entry, files, env: {}, allowedHosts: [] };
      };
      return { id: name, name, kind, summary, load };
    });
}

export const BUILT_IN_SERVERS = originalsIn('servers', 'server');
export const BUILT_IN_HOSTS = originalsIn('hosts', 'host');
export const TEMPLATES = originalsIn('templates', 'server');
