/** Bundles that no program imports by name. The runtime loads them beside the importable ones. */
export const PARTS = {
  /** What every worker starts with. */
  kernel: 'kernel',
  /** Node's formatting of values that are not strings. */
  inspect: 'inspect',
  /** The JSON Schema validator that the SDKs use under Node. */
  validator: '@modelcontextprotocol/server/validators/ajv',
  zodLocales: 'zod/locales',
  zodFromJson: 'zod/from-json-schema',
  /** The file system, short of streams, copying and globs. */
  volume: 'volume',
  fsCopy: 'fs/copy',
  fsGlob: 'fs/glob',
};
