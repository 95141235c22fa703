import type { ProcessListener, Program, SandboxProcess, Spawn } from '@/sandbox/process';
import type { HttpEvent } from '@/wire/events';

/** A program with its ways to the disk and the network. Without them it saves nothing and fetches nothing. */
export interface Launch extends Partial<Pick<ProcessListener, 'fileChanged' | 'fetch'>> {
  program: Program;
  /** Told of the process, and gives what to do when that has ended. */
  attach?: (process: SandboxProcess) => () => void;
}

export type RecordFetch = (event: Omit<HttpEvent, 'connection' | 'server'>) => void;

export function refuseFetch(): Promise<Response> {
  return Promise.reject(new Error('This run has no network'));
}

/** Starts a program, and gives it with a `kill` that also detaches it. */
export function start(
  spawn: Spawn,
  { program, fileChanged = () => {}, fetch = refuseFetch, attach }: Launch,
  listener: Omit<ProcessListener, 'fileChanged' | 'fetch'>,
): Pick<SandboxProcess, 'write' | 'endInput' | 'kill'> {
  const process = spawn(program, {
    ...listener,
    fileChanged,
    fetch,
    exit(exit) {
      detach?.();
      listener.exit(exit);
    },
  });
  const detach = attach?.(process);
  return {
    write: (text) => process.write(text),
    endInput: () => process.endInput(),
    kill() {
      process.kill();
      detach?.();
    },
  };
}
