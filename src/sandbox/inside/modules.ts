import type { Compiled, CompiledScript, StaticImport } from '../compile/compiled';
import { libraryOf } from '../importable';
import type { Program, SourceLocation } from '../process';
import { isFileSpecifier, resolveFile, ROOT, urlOf } from '../resolve';
import { importError, located } from './failure';
import { instantiate, type ModuleFunction } from './instantiate';
import { importLibrary, requireLibrary } from './libraries';
import { registerFile } from './stack';

type Exports = Record<string, unknown>;
type Target = { library: string } | Module;

interface Module {
  file: string;
  /** What the file knows as `module`. */
  handle: { exports: Exports; id: string; filename: string };
  /** Absent for JSON. */
  body?: { script: CompiledScript; create: ModuleFunction };
  /** No target: the import cannot be met, but nothing uses it. */
  imports: (StaticImport & { target?: Target })[];
  hasStarted?: boolean;
  /** Set while a top-level `await` in the file, or in one that it imports, holds it up. */
  pending?: Promise<unknown>;
}

let program: Program;
let scripts: Record<string, Compiled>;
const modules = new Map<string, Module>();

function resolve(specifier: string, importer: string, location?: SourceLocation): Target {
  const isFile = isFileSpecifier(specifier);
  const found = isFile ? resolveFile(specifier, importer, program.files) : libraryOf(specifier);
  if (found === undefined) throw importError({ kind: isFile ? 'file' : 'library', specifier }, location);
  return isFile ? load(found) : { library: found };
}

function parseJson(file: string): Exports {
  const text = program.files[file]!.replace(/^\uFEFF/, '');
  try {
    return JSON.parse(text) as Exports;
  } catch (error) {
    const { message } = error as Error;
    const lines = text.slice(0, Number(/position (\d+)/.exec(message)?.[1] ?? 0)).split('\n');
    registerFile(file);
    throw located(new SyntaxError(`${file}: ${message}`), {
      file,
      line: lines.length,
      column: lines.at(-1)!.length + 1,
    });
  }
}

/** Parses a file and all that it imports, so that a fault in any of them shows before anything runs. */
function load(file: string): Module {
  const known = modules.get(file);
  if (known) return known;
  const filename = `${ROOT}/${file}`;
  const module: Module = { file, handle: { exports: {}, id: filename, filename }, imports: [] };
  const compiled = Object.hasOwn(scripts, file) ? scripts[file] : undefined;
  if (compiled) module.body = { create: instantiate(file, compiled), script: compiled as CompiledScript };
  else module.handle.exports = parseJson(file);
  if (module.body?.script.isEsModule)
    Object.defineProperty(module.handle.exports, '__esModule', { value: true });
  modules.set(file, module);
  try {
    module.imports = (module.body?.script.imports ?? []).map((request) => {
      const { specifier, used, line, column } = request;
      const isIgnored = !used && !isFileSpecifier(specifier) && !libraryOf(specifier);
      return isIgnored ? request : { ...request, target: resolve(specifier, file, { file, line, column }) };
    });
  } catch (error) {
    modules.delete(file);
    throw error;
  }
  return module;
}

function exportsOf(target: Target): Exports {
  return 'library' in target ? requireLibrary(target.library) : target.handle.exports;
}

function runBody(module: Module, ancestors: Module[]): unknown {
  const { file, handle, body, imports } = module;
  if (!body) return;
  for (const { target, specifier, names, line, column } of imports) {
    if (!target || !('library' in target || target.body?.script.isEsModule)) continue;
    if (!('library' in target) && (target === module || ancestors.includes(target))) continue;
    const name = names.find((wanted) => !(wanted in exportsOf(target)));
    if (name !== undefined) throw importError({ kind: 'export', specifier, name }, { file, line, column });
  }
  const { filename } = handle;
  const dirname = filename.slice(0, filename.lastIndexOf('/'));
  const meta = {
    url: urlOf(file),
    filename,
    dirname,
    main: file === program.entry,
    resolve: (specifier: string) =>
      isFileSpecifier(specifier) ? new URL(specifier, urlOf(file)).href : specifier,
  };
  const dynamicImport = (specifier: unknown): Promise<Exports> => importFrom(String(specifier), file);
  const run = body.create(handle.exports, requireFrom(file), handle, filename, dirname, meta, dynamicImport);
  const result = run.call(body.script.isEsModule ? undefined : handle.exports);
  return body.script.hasTopLevelAwait ? result : undefined;
}

/** Runs a file after its imports. It stays synchronous, as `require` needs, until some file awaits. */
function run(target: Target, ancestors: Module[] = []): Promise<unknown> | undefined {
  if ('library' in target) return void requireLibrary(target.library);
  if (target.hasStarted) return ancestors.includes(target) ? undefined : target.pending;
  target.hasStarted = true;
  const waits = target.imports.flatMap(
    (request) => (request.target && run(request.target, [...ancestors, target])) ?? [],
  );
  const finish = (): unknown => runBody(target, ancestors);
  target.pending =
    waits.length > 0 ? Promise.all(waits).then(finish) : (finish() as Promise<unknown> | undefined);
  return target.pending?.then(() => (target.pending = undefined));
}

async function importFrom(specifier: string, importer: string): Promise<Exports> {
  await Promise.resolve();
  const target = resolve(specifier, importer);
  await ('library' in target ? importLibrary(target.library) : run(target));
  const exports = exportsOf(target);
  if (exports?.__esModule) return exports;
  // Methods such as `process.on` are inherited, so the namespace inherits too.
  return Object.assign(Object.create(Object(exports)) as Exports, { ...exports, default: exports });
}

export function requireFrom(importer: string): (specifier: string) => Exports {
  function require(specifier: string): Exports {
    const imported = modules.get(importer)?.imports.find((request) => request.specifier === specifier);
    if (imported) return imported.target ? exportsOf(imported.target) : {};
    const target = resolve(specifier, importer);
    if (run(target) && 'file' in target && target.file !== program.entry) {
      throw new Error(
        `require() cannot load ${specifier}, which has a top-level await. Use import() instead.`,
      );
    }
    return exportsOf(target);
  }
  return Object.assign(require, {
    main: modules.get(program.entry)?.handle,
    cache: {},
    resolve(specifier: string): string {
      const target = resolve(specifier, importer);
      return 'library' in target ? specifier : target.handle.filename;
    },
  });
}

/** Runs the entry file, and gives what it exports. */
export async function runMain(main: Program, compiled: Record<string, Compiled>): Promise<Exports> {
  program = main;
  scripts = compiled;
  if (!Object.hasOwn(scripts, main.entry)) throw importError({ kind: 'file', specifier: main.entry });
  const entry = load(main.entry);
  await run(entry);
  return entry.handle.exports;
}
