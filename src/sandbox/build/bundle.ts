import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { rolldown, type OutputChunk, type Plugin } from 'rolldown';
import { libraryOf } from '../importable.ts';
import { cutsPlugin } from './cuts-plugin.ts';
import { CUTS } from './cuts.ts';
import { ADAPTERS, ENTRIES, LATER, PACKS, SANDBOX_FOLDER } from './entries.ts';
import { lazySchemasPlugins } from './lazy-schemas.ts';

export interface Manifest {
  files: string[];
  /** For each library, every file that it needs, as indexes into `files`. */
  libraries: Record<string, number[]>;
}

export interface Bundle {
  manifest: Manifest;
  code: Record<string, string>;
}

/** Comes first in every worker. A chunk runs when it is first required; a library is an alias of its chunk. */
const REGISTRY = `const __chunks = (() => {
  const chunks = new Map();
  function require(name) {
    if (name.startsWith('${LATER}')) return new Proxy({}, { get: (_, key) => require(name.slice(${LATER.length}))[key] });
    const chunk = chunks.get(name);
    if (!chunk.module) chunk.run(chunk.module = { exports: {} }, chunk.module.exports, require);
    const { exports } = chunk.module;
    return name.startsWith('node:') ? exports.default ?? exports : exports;
  }
  function define(names, run) {
    const chunk = { run };
    for (const name of names) chunks.set(name, chunk);
  }
  return { require, define, has: (name) => chunks.has(name) };
})();
`;

const adapt: Plugin = {
  name: 'adapt',
  resolveId(specifier, importer) {
    if (Object.hasOwn(ADAPTERS, specifier)) return ADAPTERS[specifier];
    if (specifier.startsWith(LATER)) return { id: specifier, external: true };
    // Node modules are looked up at run time, so that libraries and programs get the same objects.
    const library = importer && libraryOf(specifier.replace(/^process\/$/, 'process'));
    return library?.startsWith('node:') ? { id: library, external: true } : null;
  },
  load: { filter: { id: /\?whole$/ }, handler: (id) => readFile(id.replace(/\?whole$/, ''), 'utf8') },
};

async function generate(modules: string[]): Promise<OutputChunk[]> {
  const build = await rolldown({
    input: Object.fromEntries(modules.map((module, index) => [`e${index}`, module])),
    cwd: SANDBOX_FOLDER,
    platform: 'browser',
    plugins: [adapt, cutsPlugin(CUTS), lazySchemasPlugins()],
    preserveEntrySignatures: 'allow-extension',
    transform: { target: 'es2023' },
    onLog(level, log) {
      if (log.code === 'UNRESOLVED_IMPORT') throw new Error(`${level}: ${log.message}`);
    },
  });
  const { output } = await build.generate({
    format: 'cjs',
    exports: 'named',
    esModule: true,
    dynamicImportInCjs: false,
    entryFileNames: '[name]',
    chunkFileNames: 'c[hash:6]',
    comments: false,
    // Programs see the names of classes, in errors and in what they print.
    minify: {
      compress: { keepNames: { class: true, function: false } },
      mangle: { keepNames: { class: true, function: false } },
    },
  });
  await build.close();
  return output.filter((file) => file.type === 'chunk');
}

/** Bundles every library in one go, so that what two of them share exists once. */
export async function bundle(): Promise<Bundle> {
  const modules = [...new Set(Object.values(ENTRIES))];
  const chunks = await generate(modules);
  const entryOf = (library: string): string => `e${modules.indexOf(ENTRIES[library]!)}`;
  const libraries = Object.keys(ENTRIES);

  const texts = chunks.map(({ fileName, code }) => {
    const names = [`./${fileName}`, ...libraries.filter((library) => entryOf(library) === fileName)];
    return `__chunks.define(${JSON.stringify(names)},function(module,exports,require){${code}\n});\n`;
  });

  function collect(name: string, needed: Set<number>): Set<number> {
    const fileName = name.startsWith('node:') ? entryOf(name) : name;
    const index = chunks.findIndex((chunk) => chunk.fileName === fileName);
    if (index < 0) throw new Error(`The sandbox has no chunk for ${name}`);
    if (needed.has(index)) return needed;
    needed.add(index);
    const { imports, dynamicImports, code } = chunks[index]!;
    // A `require` in CommonJS code is not among a chunk's imports.
    const required = [...code.matchAll(/require\(["'`](node:[\w/]+)["'`]\)/g)].map((match) => match[1]!);
    for (const other of [...imports, ...dynamicImports, ...required])
      if (!other.startsWith(LATER)) collect(other, needed);
    return needed;
  }

  const chunksOf = (library: string): number[] => [...collect(entryOf(library), new Set())];
  const contents = PACKS.map((_, pack): string => (pack === 0 ? REGISTRY : ''));
  const packed = PACKS.map((pack) => pack.flatMap(chunksOf));
  const fileOfChunk = texts.map((text, chunk) => {
    const pack = packed.findIndex((members) => members.includes(chunk));
    if (pack < 0) return contents.push(text) - 1;
    contents[pack] += text;
    return pack;
  });

  const files = contents.map((text) => `${createHash('sha256').update(text).digest('hex').slice(0, 10)}.js`);
  function filesOf(library: string): number[] {
    const needed = new Set(chunksOf(library).map((chunk) => fileOfChunk[chunk]!));
    // The loop also reaches what it adds.
    for (const file of needed) for (const chunk of packed[file] ?? []) needed.add(fileOfChunk[chunk]!);
    return [...needed];
  }
  return {
    manifest: { files, libraries: Object.fromEntries(libraries.map((name) => [name, filesOf(name)])) },
    code: Object.fromEntries(files.map((file, index) => [file, contents[index]!])),
  };
}
