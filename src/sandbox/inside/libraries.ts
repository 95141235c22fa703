import { receive, send } from './channel';
import { hold } from './event-loop';
import { runScript } from './scripts';

/** Defined by the build, ahead of all chunks. */
declare const __chunks: { has(name: string): boolean; require(name: string): unknown };

const awaited = new Map<string, (() => void)[]>();

export const hasLibrary = (name: string): boolean => __chunks.has(name);

export function requireLibrary<Exports = Record<string, unknown>>(name: string): Exports {
  if (!hasLibrary(name)) throw new Error(`${name} was not loaded: name it in a plain import or require`);
  return __chunks.require(name) as Exports;
}

/** Asks the page for a library that the program's imports did not give away. */
export async function importLibrary<Exports>(name: string): Promise<Exports> {
  if (!hasLibrary(name)) {
    const release = hold();
    await new Promise<void>((resolve) => {
      if (!awaited.has(name)) send({ type: 'need', library: name });
      awaited.set(name, [...(awaited.get(name) ?? []), resolve]);
    });
    release();
  }
  return requireLibrary(name);
}

receive({
  define: ({ code }) => runScript(code),
  provided: ({ library }) => awaited.get(library)?.forEach((resolve) => resolve()),
});
