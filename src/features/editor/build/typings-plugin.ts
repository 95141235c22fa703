import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const INDEX = 'virtual:typings';

interface TypedPackage {
  /** Picks its declaration files. */
  files: RegExp;
  /** The packages that those declarations import. */
  needs?: string[];
  /** The files whose doc comments are left out, to keep the offline download small. */
  bare?: RegExp;
}

/** Node's doc comments hold long programs, which the SDK's do not: theirs are marked `ts`. */
const NODE_EXAMPLE = /^ *\* ```(?:[cm]?js|json|console|bash|text)\n[^]*?\* ```\n/gm;

const V2: TypedPackage = { files: /^dist\/.*\.d\.mts$/, needs: ['@modelcontextprotocol/core'] };

const PACKAGES: Record<string, TypedPackage> = {
  '@types/node': {
    files: /^(?!ts5\.6|inspector|test\.d).*\.d\.ts$/,
    needs: ['undici-types'],
    bare: /^(async_hooks|child_process|cluster|crypto|dgram|diagnostics_channel|dns|domain|http|net|perf_hooks|repl|tls|trace_events|v8|vm|wasi|worker_threads|zlib|assert|dns|tty|stream)/,
  },
  'undici-types': { files: /\.d\.ts$/, bare: /./ },
  zod: { files: /^(?!src|.*locales\/(?!en\.|index\.)).*\.d\.cts$/ },
  '@modelcontextprotocol/core': { files: V2.files, needs: ['zod'], bare: /./ },
  '@modelcontextprotocol/server': V2,
  '@modelcontextprotocol/client': { ...V2, bare: /\/index-/ },
  '@modelcontextprotocol/sdk': {
    files: /^dist\/esm\/(?!examples).*\.d\.ts$/,
    needs: ['zod'],
    bare: /spec\.types|\/client\/|\/auth/,
  },
  // Of the beta API only Messages: the rest would double the download.
  '@anthropic-ai/sdk': {
    files: /^(?!src|resources\/beta\/(?!messages|beta\.|index\.)).*\.d\.mts$/,
    bare: /^(?!client|resources\/messages\/)/,
  },
  'expr-eval-fork': { files: /^parser\.d\.ts$/ },
  'zod-to-json-schema': { files: /^dist\/types\/.*\.d\.ts$/, needs: ['zod'] },
  dotenv: { files: /\.d\.[cm]?ts$/ },
};

function declarationsOf(name: string, { files, bare }: TypedPackage): Record<string, string> {
  const folder = join('node_modules', name);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path === 'package.json' || (files.test(path) && !path.includes('node_modules')));
  return Object.fromEntries(
    paths.map((path) => {
      const text = readFileSync(join(folder, path), 'utf8').replace(NODE_EXAMPLE, '');
      return [`${name}/${path}`, bare?.test(path) ? text.replace(/^\s*\/\*\*[^]*?\*\//gm, '') : text];
    }),
  );
}

/** Gives the editor the installed packages' own declarations, one lazy module per package. */
export function typingsPlugin(): Plugin {
  return {
    name: 'editor-typings',
    resolveId: { filter: { id: /^virtual:typings/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:typings/ },
      handler(id) {
        const name = id.slice(INDEX.length + 2);
        const typed = PACKAGES[name];
        if (typed)
          return `export default JSON.parse(${JSON.stringify(JSON.stringify(declarationsOf(name, typed)))});`;
        const entries = Object.entries(PACKAGES).map(
          ([known, { needs = [] }]) =>
            `'${known}': { needs: ${JSON.stringify(needs)}, load: () => import('${INDEX}/${known}') }`,
        );
        return `export default { ${entries.join(', ')} };`;
      },
    },
  };
}
