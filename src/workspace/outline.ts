import jsTokens from 'js-tokens';
import { isSource } from './paths';

/** What source code mentions outside its comments and strings. */
export interface Outline {
  /** Specifiers as written, type-only ones too. */
  imports: string[];
  identifiers: Set<string>;
}

const BEFORE_SPECIFIER = /(^| )(from|import|import \(|require \()$/;

function outlineOf(source: string): Outline {
  const outline: Outline = { imports: [], identifiers: new Set() };
  let [earlier, previous] = ['', ''];
  for (const { type, value } of jsTokens(source)) {
    if (/Comment|WhiteSpace|LineTerminator/.test(type)) continue;
    if (type === 'StringLiteral' && BEFORE_SPECIFIER.test(`${earlier} ${previous}`)) {
      outline.imports.push(value.slice(1, -1));
    }
    if (type === 'IdentifierName') outline.identifiers.add(value);
    if (value === 'meta' && earlier === 'import') outline.identifiers.add('import.meta');
    [earlier, previous] = [previous, value];
  }
  return outline;
}

/** The outline of each source file, by path. */
export function outlinesOf(files: Record<string, string>): Map<string, Outline> {
  const sources = Object.entries(files).filter(([path]) => isSource(path));
  return new Map(sources.map(([path, source]) => [path, outlineOf(source)]));
}

export function mentions(outlines: Iterable<Outline>, ...names: string[]): boolean {
  return Array.from(outlines).some(({ identifiers }) => names.some((name) => identifiers.has(name)));
}

/** The ways in which a program starts to read requests from stdin. */
export const STDIO_NAMES = ['serveStdio', 'StdioServerTransport', 'stdin'];
