import { typescriptDefaults } from 'monaco-editor/languages/features/typescript/register';
import packages from 'virtual:typings';

const loading = new Map<string, Promise<void>>();

function loadPackage(name: string): Promise<void> {
  const typed = packages[name];
  const known = loading.get(name);
  if (!typed || known) return known ?? Promise.resolve();
  const loaded = Promise.all([typed.load(), ...typed.needs.map(loadPackage)]).then(([{ default: files }]) => {
    for (const [path, text] of Object.entries(files))
      typescriptDefaults.addExtraLib(text, `file:///node_modules/${path}`);
  });
  loading.set(name, loaded);
  loaded.catch(() => loading.delete(name));
  return loaded;
}

/** Loads the declarations of Node, and of each package that the sources name. */
export async function loadTypings(sources: string[]): Promise<void> {
  const named = Object.keys(packages).filter((name) =>
    sources.some((source) => source.includes(`'${name}`) || source.includes(`"${name}`)),
  );
  await Promise.all(['@types/node', ...named].map(loadPackage));
}
