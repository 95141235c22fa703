import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, ResolvedConfig } from 'vite';
import { compile } from '../compile/compile.ts';
import { sourceOf } from '../compile/compiled.ts';
import { isScript } from '../resolve.ts';
import type { Bundle } from './bundle.ts';
import { cachedBundle, filesIn } from './cache.ts';
import { PAGE_POLICY } from './policy.ts';

const MODULE = 'virtual:sandbox';
const FOLDER = 'assets/sandbox/';

interface Options {
  /** The folder of a program to compile ahead, so that it starts without Sucrase. */
  precompile: string;
}

/** Builds the code that runs inside the sandbox, and gives the built page its Content Security Policy. */
export function sandbox({ precompile }: Options): Plugin {
  let config: ResolvedConfig;
  let built: Promise<Bundle> | undefined;
  const getBundle = (): Promise<Bundle> => (built ??= cachedBundle(config.root));

  return {
    name: 'sandbox',
    config: () => ({ optimizeDeps: { include: ['sucrase/dist/index.js', 'sucrase/dist/parser/index.js'] } }),
    configResolved(resolved) {
      config = resolved;
    },
    resolveId: { filter: { id: new RegExp(`^${MODULE}$`) }, handler: () => `\0${MODULE}` },
    load: {
      filter: { id: new RegExp(`^\0${MODULE}$`) },
      async handler() {
        const { manifest, code } = await getBundle();
        if (config.command === 'build') {
          for (const [file, source] of Object.entries(code))
            this.emitFile({ type: 'asset', fileName: FOLDER + file, source });
        }
        const folder = join(config.root, precompile);
        const scripts = filesIn(folder).filter(isScript);
        // Each text is imported, so that it is not downloaded again when the program is opened.
        const precompiled = scripts.map((file, index) => {
          const source = sourceOf(file, readFileSync(file, 'utf8'));
          return `[{ text: text${index}, isTypeScript: ${source.isTypeScript} }, ${JSON.stringify(compile(source))}]`;
        });
        return [
          ...scripts.map((file, index) => `import text${index} from ${JSON.stringify(`${file}?raw`)};`),
          `export const precompiled = [${precompiled.join()}];`,
          `export const manifest = ${JSON.stringify(manifest)};`,
          `export const folder = ${JSON.stringify(FOLDER)};`,
        ].join('\n');
      },
    },
    configureServer(server) {
      server.middlewares.use(`/${FOLDER}`, (request, response, next) => {
        getBundle().then(({ code }) => {
          const text = code[request.url?.slice(1) ?? ''];
          if (text === undefined) next();
          else response.setHeader('content-type', 'text/javascript').end(text);
        }, next);
      });
    },
    transformIndexHtml() {
      if (config.command !== 'build') return [];
      const attrs = { 'http-equiv': 'Content-Security-Policy', content: PAGE_POLICY };
      return [{ tag: 'meta', attrs, injectTo: 'head-prepend' }];
    },
  };
}
