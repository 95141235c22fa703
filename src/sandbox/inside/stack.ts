import { decode } from '@jridgewell/sourcemap-codec';
import type { CompiledScript } from '../compile/compiled';
import type { SourceLocation } from '../process';
import { urlOf } from '../resolve';
import { EVALUATION_PREFIX } from './scripts';

const FRAME = /(file:\/\/\/\S+):(\d+):(\d+)/;

const known = new Map<string, { file: string; script?: CompiledScript; lines?: ReturnType<typeof decode> }>();

export function registerFile(file: string, script?: CompiledScript): void {
  known.set(urlOf(file), { file, script });
}

/** Compiling keeps every line in its place, but moves columns. */
export function sourceColumn(url: string, line: number, column: number): number {
  const entry = known.get(url);
  if (!entry?.script) return column;
  entry.lines ??= decode(entry.script.mappings);
  const generated = column - 1 - (line === 1 ? EVALUATION_PREFIX.length + entry.script.wrapperLength : 0);
  return (entry.lines[line - 1]?.findLast(([start]) => start <= generated)?.[3] ?? 0) + 1;
}

export function frameAt({ file, line, column }: SourceLocation): string {
  return `    at ${urlOf(file)}:${line}:${column}`;
}

/** The frames of a stack that are in the program's own files, each with its place. */
export function ownFrames(stack: string): { text: string; location: SourceLocation }[] {
  return stack.split('\n').flatMap((text) => {
    const [, url = '', line, column] = FRAME.exec(text) ?? [];
    const file = known.get(url)?.file;
    return file === undefined ? [] : { text, location: { file, line: Number(line), column: Number(column) } };
  });
}

/** Leaves the minified libraries out of every stack, and corrects the columns. Only V8 has this hook. */
export function installStackTraces(): void {
  Error.stackTraceLimit = 30;
  Error.prepareStackTrace = (error, sites) => {
    const frames = sites.flatMap((site) => {
      const url = site.getScriptNameOrSourceURL() ?? '';
      if (!known.has(url)) return [];
      const line = site.getLineNumber() ?? 1;
      const place = `${url}:${line}:${sourceColumn(url, line, site.getColumnNumber() ?? 1)}`;
      const name = site.getFunctionName();
      return `    at ${name ? `${name} (${place})` : place}`;
    });
    return [Error.prototype.toString.call(error), ...frames].join('\n');
  };
}
