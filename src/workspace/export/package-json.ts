import { dig, isObject, tryParse, type JsonObject } from '@/wire/json';
import type { Manifest } from '../manifest';
import { mentions, type Outline } from '../outline';

// Read at build time, so an export gets the very versions that ran in the page.
const installed = import.meta.glob<string>(
  [
    '/node_modules/@modelcontextprotocol/{server,client,core,sdk,node,ext-apps}/package.json',
    '/node_modules/{zod,zod-to-json-schema,expr-eval-fork,dotenv,tsx,typescript}/package.json',
    '/node_modules/{@anthropic-ai/sdk,@types/node}/package.json',
  ],
  { eager: true, exhaustive: true, import: 'version' },
);

/** The modules that Node lets a program import without `node:`. */
const NODE_MODULES = new Set(
  `assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns
  domain events fs http http2 https inspector module net os path perf_hooks process punycode querystring
  readline repl stream string_decoder timers tls tty url util v8 vm wasi worker_threads zlib`.split(/\s+/),
);

function packagesImported(outlines: Outline[]): string[] {
  const names = outlines.flatMap(({ imports }) =>
    imports.flatMap((specifier) => /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/.exec(specifier)?.[0] ?? []),
  );
  return names.filter((name) => !NODE_MODULES.has(name));
}

/** Node has to be told what a plain `.js` or `.ts` file is. The page takes either. */
function moduleType(outlines: Map<string, Outline>): 'module' | 'commonjs' {
  const plain = [...outlines].flatMap(([path, outline]) => (/\.[jt]s$/.test(path) ? [outline] : []));
  const needsCommonJs = mentions(plain, 'require', '__dirname', '__filename');
  return needsCommonJs && !mentions(plain, 'import.meta') ? 'commonjs' : 'module';
}

/** What a project needs to install and run. Where it has a `package.json` of its own, the rest of that is kept. */
export function packageJsonFor(manifest: Manifest, outlines: Map<string, Outline>, ownText = ''): JsonObject {
  const own = tryParse(ownText);
  const part = (name: string): JsonObject => {
    const value = dig(own, name);
    return isObject(value) ? value : {};
  };
  const declared = { ...part('devDependencies'), ...part('dependencies') };
  const pinned = (names: string[]): JsonObject =>
    Object.fromEntries(
      names
        .toSorted()
        .map((name) => [
          name,
          installed[`/node_modules/${name}/package.json`] ?? dig(declared, name) ?? 'latest',
        ]),
    );

  const needed = [...packagesImported([...outlines.values()]), 'tsx'];
  if (manifest.transport === 'http') needed.push('@modelcontextprotocol/node');
  const tools = ['@modelcontextprotocol/client', '@types/node', 'typescript'];
  const isServer = manifest.kind === 'server';

  return {
    name: manifest.key.toLowerCase(),
    version: '1.0.0',
    private: true,
    type: moduleType(outlines),
    engines: { node: '>=20.19' },
    ...(isObject(own) && own),
    // The project's own scripts and tools served a build that the export does without.
    scripts: {
      start: 'node glassbox/start.mjs',
      test: `node --test glassbox/${manifest.kind}.test.mjs`,
      typecheck: 'tsc',
      ...(isServer && {
        configure: 'node glassbox/configure.mjs',
        postinstall: 'node glassbox/configure.mjs',
      }),
    },
    dependencies: pinned(needed),
    devDependencies: pinned(tools.filter((name) => !needed.includes(name))),
  };
}
