import { fileURLToPath } from 'node:url';
import { NODE_MODULES, PACKAGE_SPECIFIERS } from '../importable.ts';
import { PARTS, STANDBY_PARTS } from '../parts.ts';

export const SANDBOX_FOLDER = fileURLToPath(new URL('..', import.meta.url));

export const inside = (file: string): string => `${SANDBOX_FOLDER}inside/${file}.ts`;

/** In front of a part's name in an import: the part runs when a member is first read, and is not fetched along. */
export const LATER = 'later:';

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
  '@modelcontextprotocol/server': inside('adapters/server'),
  // A second reading of the entry file, so that the adapter's reading keeps none of its code.
  [PARTS.wholeServer]: `${fileURLToPath(import.meta.resolve('@modelcontextprotocol/server'))}?whole`,
  [PARTS.kernel]: inside('kernel'),
  [PARTS.inspect]: 'node-inspect-extracted',
  [PARTS.zodLocales]: 'zod/v4/locales',
  [PARTS.zodFromJson]: fileURLToPath(new URL('v4/classic/from-json-schema.js', import.meta.resolve('zod'))),
  [PARTS.volume]: inside('volume'),
  [PARTS.fsCopy]: '@jsonjoy.com/fs-node/lib/cp.js',
  [PARTS.fsGlob]: '@jsonjoy.com/fs-node/lib/glob.js',
  [PARTS.fsPatterns]: 'glob-to-regex.js',
};

/**
 * Libraries that are fetched together, as one file, which compresses better and saves requests. A pack takes what its
 * members import, unless an earlier pack has it. Whoever needs one member gets all that any member needs.
 */
export const PACKS = [
  [PARTS.kernel, 'node:path', 'node:url'],
  ['zod'],
  [
    '@modelcontextprotocol/server',
    '@modelcontextprotocol/server/stdio',
    'expr-eval-fork',
    'node:fs/promises',
  ],
  STANDBY_PARTS,
  [PARTS.volume],
  ['node:stream'],
  ['node:fs', 'node:stream', PARTS.volume, PARTS.fsCopy, PARTS.fsGlob, PARTS.fsPatterns],
];

/** What the libraries' own imports are replaced with. */
export const ADAPTERS: Record<string, string> = {
  '@modelcontextprotocol/server/_shims': inside('adapters/sdk-shims'),
  '@modelcontextprotocol/client/_shims': inside('adapters/sdk-shims'),
  'cross-spawn': inside('adapters/cross-spawn'),
};
