import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const INDEX = 'virtual:typings';

interface TypedPackage {
  /** Picks its declaration files. */
  files: RegExp;
  /** The packages that those declarations import. */
  needs?: string[];
}

const V2: TypedPackage = { files: /^dist\/.*\.d\.mts$/, needs: ['@modelcontextprotocol/core'] };

const PACKAGES: Record<string, TypedPackage> = {
  '@types/node': { files: /^(?!ts5\.6|inspector|test\.d).*\.d\.ts$/, needs: ['undici-types'] },
  'undici-types': { files: /\.d\.ts$/ },
  zod: { files: /^(?!src|.*locales\/(?!en\.|index\.)).*\.d\.cts$/ },
  '@modelcontextprotocol/core': { files: V2.files, needs: ['zod'] },
  '@modelcontextprotocol/server': V2,
  '@modelcontextprotocol/client': V2,
  '@modelcontextprotocol/sdk': { files: /^dist\/esm\/(?!examples).*\.d\.ts$/, needs: ['zod'] },
  // Of the beta API only Messages: the rest would double the download.
  '@anthropic-ai/sdk': { files: /^(?!src|resources\/beta\/(?!messages|beta\.|index\.)).*\.d\.mts$/ },
  'expr-eval-fork': { files: /^parser\.d\.ts$/ },
  'zod-to-json-schema': { files: /^dist\/types\/.*\.d\.ts$/, needs: ['zod'] },
  dotenv: { files: /\.d\.[cm]?ts$/ },
};

function declarationsOf(name: string, { files }: TypedPackage): Record<string, string> {
  const folder = join('node_modules', name);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path === 'package.json' || (files.test(path) && !path.includes('node_modules')));
  return Object.fromEntries(
    paths.map((path) => [`${name}/${path}`, readFileSync(join(folder, path), 'utf8')]),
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
