import { sourceOf, type Compiled } from './compile/compiled';
import { compileOnce, isShipped } from './compile/compiler';
import { libraryOf } from './importable';
import { PARTS, STANDBY_PARTS } from './parts';
import type { Program } from './process';
import { isFileSpecifier, isScript, resolveFile } from './resolve';

export interface Linked {
  scripts: Record<string, Compiled>;
  libraries: string[];
}

/** Compiles the files that a program can reach, and lists the libraries that they ask for. */
export async function link({ files, entry }: Program): Promise<Linked> {
  const scripts = new Map<string, Compiled>();
  const libraries = new Set<string>();
  const seen = new Set<string>();

  async function visit(file: string | undefined): Promise<void> {
    if (file === undefined || seen.has(file) || !Object.hasOwn(files, file)) return;
    seen.add(file);
    if (file !== entry && !isScript(file)) return;
    const source = sourceOf(file, files[file]!);
    if (!isShipped(source)) for (const part of STANDBY_PARTS) libraries.add(part);
    if (/\blocales\b/.test(source.text)) libraries.add(PARTS.zodLocales);
    const compiled = await compileOnce(source);
    scripts.set(file, compiled);
    if ('message' in compiled) return;

    const specifiers = [...compiled.imports.map(({ specifier }) => specifier), ...compiled.requests];
    for (const library of specifiers.map(libraryOf)) if (library) libraries.add(library);
    const reached = compiled.hasComputedRequest
      ? Object.keys(files)
      : specifiers.filter(isFileSpecifier).map((specifier) => resolveFile(specifier, file, files));
    await Promise.all(reached.map(visit));
  }

  await visit(entry);
  return { scripts: Object.fromEntries(scripts), libraries: [...libraries] };
}
