import type { Phrase } from '@/i18n/catalogue';

/** What a program has written with `node:fs`, by path relative to its working folder. */
export type Disk = Record<string, Uint8Array>;

export interface Program {
  /** Source text by relative path. */
  files: Record<string, string>;
  entry: string;
  env: Record<string, string>;
  args?: string[];
  disk: Disk;
}

/** Line and column count from 1. */
export interface SourceLocation {
  file: string;
  line: number;
  column: number;
}

export interface Crash {
  message: Phrase;
  /** Frames in the program's own files. */
  stack?: string;
  location?: SourceLocation;
}

export interface Exit {
  code: number;
  /** A syntax error, an import that cannot be met, an uncaught error, or output past the limit. */
  crash?: Crash;
}

/** How a loaded program can be reached: it reads stdin, exports an HTTP handler, or does neither. */
export type Interface = 'stdio' | 'http' | 'none';

export interface ProcessListener {
  /** Text as it was written, not split into lines. */
  stdout(text: string): void;
  stderr(text: string): void;
  /** No bytes means that the file was removed. */
  fileChanged(path: string, bytes: Uint8Array | undefined): void;
  /** The program called `fetch`. A rejection reaches it as a network error. */
  fetch(request: Request): Promise<Response>;
  /** Called once, and not after `kill`. */
  exit(exit: Exit): void;
  /** The program's `StdioClientTransport` starts a server. An error thrown here reaches it as ENOENT. */
  startChild?(command: Command, listener: ChildListener): Child;
}

export interface Command {
  command: string;
  args: string[];
  env: Record<string, string>;
  /** What it writes to stderr comes out of its parent's. */
  inheritsStderr: boolean;
}

export type ChildListener = Pick<ProcessListener, 'stdout' | 'stderr' | 'exit'>;

export type Child = Pick<SandboxProcess, 'write' | 'endInput' | 'kill'>;

export interface SandboxProcess {
  /** Settles once it is known, and as `none` if the process ends first. An endless loop leaves it pending. */
  readonly interface: Promise<Interface>;
  /** Writes to stdin. */
  write(text: string): void;
  endInput(): void;
  /** Hands a request to the exported HTTP handler. The response streams, and aborting reaches the handler. */
  serve(request: Request): Promise<Response>;
  /** Changes the disk from outside, as another program would. */
  setFile(path: string, bytes: Uint8Array | undefined): void;
  kill(): void;
}

export type Spawn = (program: Program, listener: ProcessListener) => SandboxProcess;
