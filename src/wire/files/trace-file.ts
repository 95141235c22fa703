import type { Entry } from '../entry';
import { masked } from '../secrets';

export const TRACE_FORMAT = { format: 'mcp-glassbox-trace', version: 1 };

/** The first line of a trace file, without its line break. */
export const TRACE_HEADER = JSON.stringify(TRACE_FORMAT);

/** The lines of a trace file. Masking again catches a secret that became known after it was recorded. */
export function traceLines(entries: readonly Entry[]): string[] {
  return [`${TRACE_HEADER}\n`, ...entries.map(({ event }) => `${JSON.stringify(masked(event))}\n`)];
}
