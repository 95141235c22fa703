import { baseName } from './paths';
import type { Project } from './project';

export const isEnvFile = (path: string): boolean => /^\.env($|[.-]|rc$)|\.env$/i.test(baseName(path));

const ASSIGNMENT =
  /^[ \t]*(?:export[ \t]+)?([A-Za-z_][\w.-]*)[ \t]*=[ \t]*(?:"((?:\\"|[^"])*)"|'([^']*)'|`([^`]*)`|([^#\n]*))/gm;

/** Reads a `.env` file. The `dotenv` package would bring Node's modules into the page. */
export function parseEnv(text: string): Record<string, string> {
  const assignments = text.replaceAll('\r\n', '\n').matchAll(ASSIGNMENT);
  return Object.fromEntries(
    Array.from(assignments, ([, name = '', doubled, single, backticked, bare = '']) => [
      name,
      doubled?.replaceAll('\\n', '\n') ?? single ?? backticked ?? bare.trim(),
    ]),
  );
}

/** An empty value is a reminder to fill one in. The program does not see that variable. */
export const unsetEnv = (names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, '']));

/** A project as it may leave this browser: the names of its variables, no values, and no consent to fetch. */
export function withoutSecrets(project: Project): Project {
  const files = Object.entries(project.files);
  const namesInFiles = files.flatMap(([path, text]) => (isEnvFile(path) ? Object.keys(parseEnv(text)) : []));
  return {
    ...project,
    files: Object.fromEntries(files.filter(([path]) => !isEnvFile(path))),
    env: unsetEnv([...Object.keys(project.env), ...namesInFiles]),
    allowedHosts: [],
  };
}
