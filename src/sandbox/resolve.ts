/** Where a program's files are, as the program sees them. It is also its working and home folder. */
export const ROOT = '/app';

const COMPILED_FROM: Record<string, string> = { '.js': '.ts', '.mjs': '.mts', '.cjs': '.cts' };
const IMPLIED_ENDINGS = ['', '.ts', '.js', '.mjs', '.cjs', '.json', '/index.ts', '/index.js'];

export function urlOf(file: string): string {
  return new URL(`file://${ROOT}/${file.replace(/[%#?]/g, encodeURIComponent)}`).href;
}

export function isFileSpecifier(specifier: string): boolean {
  return /^(\.\.?(\/|$)|\/|file:)/.test(specifier);
}

export function isScript(file: string): boolean {
  return /\.[cm]?[jt]s$/.test(file);
}

/** Finds the file that `specifier` means in `importer`, the way that Node with a TypeScript loader would. */
export function resolveFile(
  specifier: string,
  importer: string,
  files: Record<string, string>,
): string | undefined {
  const escaped = specifier.startsWith('file:') ? specifier : specifier.replace(/%/g, '%25');
  const absolute = decodeURIComponent(new URL(escaped, urlOf(importer)).pathname).replace(/\/$/, '');
  const candidates = [
    absolute,
    absolute.replace(/\.[cm]?js$/, (ending) => COMPILED_FROM[ending] ?? ending),
    ...IMPLIED_ENDINGS.map((ending) => absolute + ending),
  ];
  return candidates
    .filter((path) => path.startsWith(`${ROOT}/`))
    .map((path) => path.slice(ROOT.length + 1))
    .find((file) => Object.hasOwn(files, file));
}
