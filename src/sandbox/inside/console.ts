import type { format as Format } from 'node:util';
import { PARTS } from '../parts';
import { hasLibrary, requireLibrary } from './libraries';
import { process } from './process';

export function format(...values: unknown[]): string {
  const isPlain =
    values.every((value) => typeof value === 'string') && (values.length < 2 || !values[0]!.includes('%'));
  if (isPlain || !hasLibrary(PARTS.inspect))
    return values.map((value) => (value instanceof Error ? value.stack : String(value))).join(' ');
  return requireLibrary<{ default: { format: typeof Format } }>(PARTS.inspect).default.format(...values);
}

let indent = '';
const counts = new Map<string, number>();
const stopwatches = new Map<string, number>();

function printTo(stream: 'stdout' | 'stderr'): (...values: unknown[]) => void {
  return (...values) => {
    const text = format(...values);
    process[stream].write(`${indent ? text.replace(/^/gm, indent) : text}\n`);
  };
}

const log = printTo('stdout');
const error = printTo('stderr');

function group(...label: unknown[]): void {
  if (label.length > 0) log(...label);
  indent += '  ';
}

function timeLog(label = 'default'): void {
  const start = stopwatches.get(label);
  if (start !== undefined) log(`${label}: ${(performance.now() - start).toFixed(3)}ms`);
}

export const console = {
  log,
  info: log,
  debug: log,
  dir: (value: unknown) => log(value),
  table: (value: unknown) => log(value),
  error,
  warn: error,
  trace: (...values: unknown[]) =>
    error(Object.assign(new Error(format(...values)), { name: 'Trace' }).stack?.replace(/^Error/, 'Trace')),
  assert(condition: unknown, ...values: unknown[]): void {
    if (!condition) error(values.length > 0 ? `Assertion failed: ${format(...values)}` : 'Assertion failed');
  },
  count: (label = 'default') =>
    log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
  countReset: (label = 'default') => void counts.delete(label),
  group,
  groupCollapsed: group,
  groupEnd: () => void (indent = indent.slice(2)),
  time: (label = 'default') => void stopwatches.set(label, performance.now()),
  timeLog,
  timeEnd(label = 'default'): void {
    timeLog(label);
    stopwatches.delete(label);
  },
  clear(): void {},
};
