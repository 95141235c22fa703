import { Problem } from '@/i18n/problem';

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const withoutExtension = (path: string): string => path.replace(/\.[^./]+$/, '');

/** Whether a file can be run: TypeScript or JavaScript, and not only declarations. */
export const isSource = (path: string): boolean => /(?<!\.d)\.[cm]?[jt]s$/i.test(path);

/** A relative path with forward slashes. One that could lead out of its folder is refused. */
export function insidePath(path: string): string {
  const parts = path.split(/[\\/]/).filter((part) => part !== '' && part !== '.');
  if (parts.length === 0 || parts.includes('..') || /^([\\/]|[a-z]:)|\p{Cc}/iu.test(path)) {
    throw new Problem((text) => text.files.refused.outside(path));
  }
  return parts.join('/');
}

/** `build/index.js` and `src/index.ts` are the same module. */
export const moduleOf = (path: string): string =>
  withoutExtension(path).replace(/^(\.\/)?((src|dist|build|out|lib)\/)*/, '');
