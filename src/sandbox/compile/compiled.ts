/** Line and column count from 1. */
export interface Position {
  line: number;
  column: number;
}

export interface StaticImport extends Position {
  specifier: string;
  /** False when nothing that it binds is ever read. */
  used: boolean;
  /** The named exports that are read. */
  names: string[];
}

export interface CompiledScript {
  /** A function expression, with every line where it was in the source. See `ModuleFunction`. */
  code: string;
  /** Source map segments, for a first line that is `wrapperLength` shorter. */
  mappings: string;
  wrapperLength: number;
  isEsModule: boolean;
  hasTopLevelAwait: boolean;
  imports: StaticImport[];
  /** The specifiers given to `require()` and `import()` as plain strings. */
  requests: string[];
  hasComputedRequest: boolean;
}

export interface SyntaxFault extends Position {
  message: string;
}

export type Compiled = CompiledScript | SyntaxFault;

export interface Source {
  text: string;
  isTypeScript: boolean;
}

export function sourceOf(file: string, text: string): Source {
  return { text, isTypeScript: !/\.[cm]?js$/.test(file) };
}
