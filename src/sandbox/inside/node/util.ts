import { parseArgs } from '@pkgjs/parseargs';
import { format, formatWithOptions, inspect, stripVTControlCharacters } from 'node-inspect-extracted';
import port from 'util/util.js';

const custom = Symbol.for('nodejs.util.promisify.custom');

/** The port looks for a function's own promise form under a private symbol, where Node uses a shared one. */
function promisify(original: { (): void; [custom]?: unknown }): unknown {
  return original[custom] ?? port.promisify?.(original);
}

export default {
  ...port,
  format,
  formatWithOptions,
  inspect,
  parseArgs,
  stripVTControlCharacters,
  promisify: Object.assign(promisify, { custom }),
  /** Node leaves text unstyled when stdout is a pipe. */
  styleText: (_style: unknown, text: string) => text,
  TextEncoder,
  TextDecoder,
};
