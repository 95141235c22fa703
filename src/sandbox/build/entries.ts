import { fileURLToPath } from 'node:url';
import { NODE_MODULES, PACKAGE_SPECIFIERS } from '../importable.ts';
import { PARTS } from '../parts.ts';

export const SANDBOX_FOLDER = fileURLToPath(new URL('..', import.meta.url));

const inside = (file: string): string => `${SANDBOX_FOLDER}inside/${file}.ts`;

/** Ports that serve as they are. The other Node modules have a file in `inside/node`. */
const PORTS: Record<string, string> = {
  events: 'events/events.js',
  path: 'path-browserify',
  stream: 'readable-stream',
};

/** The module behind each name that the runtime can load. */
export const ENTRIES: Record<string, string> = {
  ...Object.fromEntries(PACKAGE_SPECIFIERS.map((specifier) => [specifier, specifier])),
  ...Object.fromEntries(
    NODE_MODULES.map((name) => [`node:${name}`, PORTS[name] ?? inside(`node/${name.replace(/[/_]/, '-')}`)]),
  ),
  [PARTS.kernel]: inside('kernel'),
  [PARTS.inspect]: 'node-inspect-extracted',
  [PARTS.zodLocales]: 'zod/v4/locales',
};

/** What the first answer needs is joined into few files, which compress better. Each needs those before it. */
export const PACKS = [
  [PARTS.kernel],
  ['zod'],
  [
    '@modelcontextprotocol/server',
    '@modelcontextprotocol/server/stdio',
    'expr-eval-fork',
    'node:fs/promises',
  ],
];

/** What the libraries' own imports are replaced with. */
export const ADAPTERS: Record<string, string> = {
  '@modelcontextprotocol/server/_shims': inside('adapters/sdk-shims'),
  '@modelcontextprotocol/client/_shims': inside('adapters/sdk-shims'),
  'cross-spawn': inside('adapters/cross-spawn'),
};

/** Statements of zod's, and what takes their place. */
export const ZOD_CUTS = new Map([
  // Its translations weigh more than the rest of it.
  [
    'export * as locales from "../locales/index.js";',
    `export { locales } from ${JSON.stringify(inside('adapters/zod-locales'))};`,
  ],
  // Its code generator needs `eval`, which the sandbox forbids. `z.compile` then gives the schema back as it is.
  [
    'export function compileFn(',
    'export function compileFn() { throw new ZodCompileUnsupportedError("a runtime without eval"); } function unused(',
  ],
]);
