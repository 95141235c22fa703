/** Everything that a program can import besides its own files. */

/** With or without `node:`. */
export const NODE_MODULES = [
  'buffer',
  'crypto',
  'events',
  'fs',
  'fs/promises',
  'module',
  'os',
  'path',
  'perf_hooks',
  'process',
  'readline',
  'readline/promises',
  'stream',
  'stream/promises',
  'timers',
  'timers/promises',
  'url',
  'util',
];

/** The subpaths of each package. The empty one is the package itself. */
export const PACKAGES: Record<string, string[]> = {
  '@modelcontextprotocol/server': [
    '',
    '/stdio',
    '/ext/events',
    '/ext/skills',
    '/ext/skills/node',
    '/ext/tasks',
    '/validators/ajv',
    '/validators/cf-worker',
  ],
  '@modelcontextprotocol/client': ['', '/stdio', '/ext/events', '/ext/skills', '/ext/tasks'],
  '@modelcontextprotocol/core': ['', '/ext/events', '/ext/skills', '/ext/tasks'],
  '@modelcontextprotocol/sdk': [
    '/types.js',
    '/inMemory.js',
    '/server',
    '/server/index.js',
    '/server/mcp.js',
    '/server/stdio.js',
    '/server/completable.js',
    '/server/webStandardStreamableHttp.js',
    '/server/zod-compat.js',
    '/server/zod-json-schema-compat.js',
    '/server/auth/errors.js',
    '/shared/auth.js',
    '/shared/metadataUtils.js',
    '/shared/protocol.js',
    '/shared/stdio.js',
    '/shared/toolNameValidation.js',
    '/shared/transport.js',
    '/shared/uriTemplate.js',
    '/experimental',
    '/experimental/index.js',
    '/experimental/tasks',
    '/experimental/tasks/index.js',
    '/experimental/tasks/interfaces.js',
    '/experimental/tasks/stores/in-memory.js',
    '/validation/ajv',
    '/validation/cfworker',
    '/client',
    '/client/index.js',
    '/client/stdio.js',
  ],
  '@anthropic-ai/sdk': [''],
  zod: ['', '/v3', '/v4'],
  'zod-to-json-schema': [''],
  'expr-eval-fork': [''],
  dotenv: ['', '/config'],
};

export const PACKAGE_SPECIFIERS = Object.entries(PACKAGES).flatMap(([name, subpaths]) =>
  subpaths.map((subpath) => name + subpath),
);

/** The one name under which the runtime knows a specifier, if it can be imported. */
export function libraryOf(specifier: string): string | undefined {
  const nodeModule = specifier.replace(/^node:/, '');
  if (NODE_MODULES.includes(nodeModule)) return `node:${nodeModule}`;
  return [specifier, `${specifier}.js`, specifier.replace(/\.js$/, '')].find((name) =>
    PACKAGE_SPECIFIERS.includes(name),
  );
}
