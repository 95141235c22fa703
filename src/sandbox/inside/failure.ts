import type { ImportFault } from '../messages';
import type { SourceLocation } from '../process';
import { format } from './console';
import { exit, process } from './process';
import { frameAt, ownFrames } from './stack';

const importFaults = new WeakMap<object, ImportFault>();

/** Gives an error the place in the source that it is about, where no running code has one. */
export function located<Thrown extends Error>(error: Thrown, location?: SourceLocation): Thrown {
  if (location) error.stack = `${String(error)}\n${frameAt(location)}`;
  return error;
}

/** The error that Node would throw, which a program may catch. If it does not, the page explains it. */
export function importError(fault: ImportFault, location?: SourceLocation): Error {
  const error =
    fault.kind === 'export'
      ? new SyntaxError(
          `The requested module '${fault.specifier}' does not provide an export named '${fault.name}'`,
        )
      : Object.assign(new Error(`Cannot find module '${fault.specifier}'`), { code: 'ERR_MODULE_NOT_FOUND' });
  importFaults.set(error, fault);
  return located(error, location);
}

/** Ends the process as Node does for an error that nobody caught, unless the program listens for those. */
export function uncaught(
  thrown: unknown,
  origin: 'uncaughtException' | 'unhandledRejection',
  promise?: unknown,
): void {
  try {
    if (origin === 'unhandledRejection' && process.emit(origin, thrown, promise)) return;
    if (process.emit('uncaughtException', thrown, origin)) return;
  } catch (second) {
    thrown = second;
  }
  const error = thrown instanceof Error ? thrown : undefined;
  const frames = ownFrames(error?.stack ?? '');
  process.stderr.write(`${format(thrown)}\n`);
  exit(1, {
    message: error ? Error.prototype.toString.call(error) : format(thrown),
    stack: frames.map(({ text }) => text).join('\n') || undefined,
    location: frames[0]?.location,
    importFault: error && importFaults.get(error),
  });
}
