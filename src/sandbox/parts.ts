/** Bundles that no program imports by name. The runtime loads them beside the importable ones. */
export const PARTS = {
  /** What every worker starts with. */
  kernel: 'kernel',
  /** Node's formatting of values that are not strings. */
  inspect: 'inspect',
  /** The JSON Schema validator that the SDKs use under Node. */
  validator: '@modelcontextprotocol/server/validators/ajv',
  /** With the SDK's HTTP serving. */
  wholeServer: 'server/whole',
  zodLocales: 'zod/locales',
  zodFromJson: 'zod/from-json-schema',
  /** The file system, short of streams, copying and globs. */
  volume: 'volume',
  fsCopy: 'fs/copy',
  fsGlob: 'fs/glob',
  fsPatterns: 'fs/patterns',
};

/** Needed at a moment when it is too late to fetch them. The precompiled server is known to do without. */
export const STANDBY_PARTS = [PARTS.inspect, PARTS.validator, PARTS.wholeServer, PARTS.zodFromJson];
