import { EventEmitter } from 'node:events';
import type { Failure } from '../messages';
import type { Interface } from '../process';
import { ROOT } from '../resolve';
import { receive, send, sendLast } from './channel';
import { InputPipe, OutputPipe } from './pipes';

const NODE_VERSION = '20.19.0';
const closeWorker = globalThis.close.bind(globalThis);

/** Thrown by `process.exit` to unwind the stack. By then the page has stopped listening. */
const EXITED = Symbol('process.exit');

let directory = ROOT;
let startedAt = 0;
let isExiting = false;
let reported: Interface | undefined;

export function reportInterface(value: Interface): void {
  if (!reported) send({ type: 'interface', value: (reported = value) });
}

export function exit(code: number, failure?: Failure): void {
  if (!isExiting) {
    isExiting = true;
    process.exitCode = code;
    try {
      process.emit('exit', code);
    } catch {
      // The process is ending whatever its listeners do.
    }
  }
  sendLast({ type: 'exit', code: Number(process.exitCode) & 255, failure });
  closeWorker();
}

function hrtime([seconds, nanoseconds] = [0, 0]): [number, number] {
  const elapsed = Math.round(performance.now() * 1e6) - seconds! * 1e9 - nanoseconds!;
  return [Math.floor(elapsed / 1e9), elapsed % 1e9];
}
hrtime.bigint = () => BigInt(Math.round(performance.now() * 1e6));

export const process = Object.assign(new EventEmitter(), {
  title: 'node',
  version: `v${NODE_VERSION}`,
  versions: { node: NODE_VERSION },
  release: { name: 'node' },
  platform: 'linux',
  arch: 'x64',
  pid: 2,
  ppid: 1,
  execPath: '/usr/bin/node',
  execArgv: [],
  argv: ['/usr/bin/node'],
  env: { HOME: ROOT, PATH: '/usr/bin' } as Record<string, string>,
  exitCode: undefined as number | undefined,
  stdin: Object.assign(new InputPipe(() => reportInterface('stdio')), { fd: 0 }),
  stdout: Object.assign(new OutputPipe((text) => send({ type: 'stdout', text })), { fd: 1 }),
  stderr: Object.assign(new OutputPipe((text) => send({ type: 'stderr', text })), { fd: 2 }),
  hrtime,
  cwd: () => directory,
  chdir(path: string): void {
    directory = decodeURIComponent(new URL(path, `file://${directory}/`).pathname).replace(/(.)\/$/, '$1');
  },
  uptime: () => (performance.now() - startedAt) / 1000,
  /** A worker cannot measure these. */
  memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 }),
  cpuUsage: () => ({ user: 0, system: 0 }),
  nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]) =>
    queueMicrotask(() => callback(...args)),
  emitWarning(warning: string | Error): void {
    process.stderr.write(
      `(node:${process.pid}) ${typeof warning === 'string' ? `Warning: ${warning}` : String(warning)}\n`,
    );
  },
  exit(code?: number): never {
    if (code !== undefined) process.exitCode = code;
    exit(process.exitCode ?? 0);
    throw EXITED;
  },
});

export function startProcess(entry: string, args: string[], env: Record<string, string>): void {
  startedAt = performance.now();
  process.argv.push(`${ROOT}/${entry}`, ...args);
  Object.assign(process.env, env);
}

receive({ stdin: ({ text }) => process.stdin.feed(text) });
