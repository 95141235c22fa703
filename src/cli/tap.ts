import { closeSync, openSync, readSync, writeFileSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { LineSplitter } from '@/host/line-splitter';
import { now, type TraceEvent } from '@/wire/events';
import { randomId } from '@/wire/ids';
import { Child } from './child';
import { ENDING_SIGNALS, exitCodeOf, Failure, reasonOf } from './failure';
import { requireStartable, type ProgramTarget } from './target';
import { text } from './text';

const HEADER = '{"format":"mcp-glassbox-trace","version":1}';

/** Hosts restart their servers, so a trace that exists is added to. Any other file is left alone. */
function openTrace(file: string): number {
  let descriptor: number;
  const start = Buffer.alloc(HEADER.length);
  try {
    // Messages may hold private data.
    descriptor = openSync(file, 'a+', 0o600);
    if (readSync(descriptor, start, { position: 0 }) === 0) {
      writeFileSync(descriptor, `${HEADER}\n`);
      return descriptor;
    }
  } catch (error) {
    throw new Failure(text.cannotWrite(file, reasonOf(error)));
  }
  if (start.toString() === HEADER) return descriptor;
  closeSync(descriptor);
  throw new Failure(text.notATrace(file));
}

/** Copies bytes as they are, and reads lines off them on the way. */
async function copy(from: Readable, to: Writable, onLine: (line: string) => void): Promise<void> {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const lines = new LineSplitter(onLine);
  from.on('data', (bytes: Buffer) => lines.push(decoder.decode(bytes, { stream: true })));
  from.pipe(to, { end: false });
  await finished(from).catch(() => {});
  lines.push(decoder.decode());
  lines.end();
}

/** Runs a server on this process's own stdio. Returns the server's exit code. */
export async function tap(program: ProgramTarget, file: string): Promise<number> {
  requireStartable(program);
  const descriptor = openTrace(file);
  let writable = true;
  const stamp = { connection: randomId(), server: program.name };
  const record = (event: Partial<TraceEvent>): void => {
    if (!writable) return;
    try {
      // At once, because a host may kill this process without warning.
      writeFileSync(descriptor, `${JSON.stringify({ kind: event.kind, time: now(), ...stamp, ...event })}\n`);
    } catch (error) {
      // A full disk must not take the host's server away.
      writable = false;
      console.error(text.cannotWrite(file, reasonOf(error)));
    }
  };

  record({ kind: 'process', state: 'started', raw: '' });
  const child = new Child(program);
  const { stdin, stdout, stderr } = child.process;
  for (const signal of ENDING_SIGNALS) {
    process.on(signal, () => {
      child.signal(signal);
      void child.stop();
    });
  }
  const hostLeft = (from: Readable): void => {
    from.resume();
    void child.stop();
  };
  process.stdout.on('error', () => hostLeft(stdout));
  process.stderr.on('error', () => stderr.resume());
  void copy(process.stdin, stdin, (raw) => record({ kind: 'mcp', from: 'client', raw })).then(() =>
    stdin.end(),
  );
  const [{ code, signal, error }] = await Promise.all([
    child.ended,
    copy(stdout, process.stdout, (raw) => record({ kind: 'mcp', from: 'server', raw })),
    copy(stderr, process.stderr, (raw) => record({ kind: 'stderr', raw })),
  ]);
  process.stdin.destroy();
  if (error) throw new Failure(text.startFaults.system(error.message));
  const exitCode = signal ? exitCodeOf(signal) : (code ?? 0);
  record({ kind: 'process', state: 'exited', exitCode, raw: '' });
  return exitCode;
}
