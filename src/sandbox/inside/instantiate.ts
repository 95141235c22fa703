import type { Compiled } from '../compile/compiled';
import { urlOf } from '../resolve';
import { located } from './failure';
import { evaluate } from './scripts';
import { registerFile, sourceColumn } from './stack';

/** Takes a module's variables, and gives its body. */
export type ModuleFunction = (...variables: unknown[]) => () => unknown;

const report = reportError.bind(globalThis);
const events: EventTarget = globalThis;

/** The engine tells where a syntax error is only in the event for an uncaught one. */
function placeOf(error: SyntaxError): { line: number; column: number } {
  const place = { line: 1, column: 1 };
  const read = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
    place.line = (event as ErrorEvent).lineno || 1;
    place.column = (event as ErrorEvent).colno || 1;
  };
  const others = globalThis.onerror;
  globalThis.onerror = null;
  events.addEventListener('error', read, { once: true });
  report(error);
  globalThis.onerror = others;
  return place;
}

/** Hands a file to the engine, which finds the faults that Sucrase lets pass, such as a name declared twice. */
export function instantiate(file: string, script: Compiled): ModuleFunction {
  if ('message' in script) {
    registerFile(file);
    throw located(new SyntaxError(script.message), { file, line: script.line, column: script.column });
  }
  registerFile(file, script);
  try {
    return evaluate(script.code, urlOf(file)) as ModuleFunction;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { line, column } = placeOf(error);
    throw located(error, { file, line, column: sourceColumn(urlOf(file), line, column) });
  }
}
