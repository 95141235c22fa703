import { LineSplitter } from '@/host/line-splitter';
import type { Exit, Spawn } from '@/sandbox/process';
import { now } from '@/wire/events';
import { randomId } from '@/wire/ids';
import type { Trace } from '@/wire/trace';
import { startServer, type WorkspaceServer } from './child-server';
import { refuseFetch, start, type Launch, type RecordFetch } from './launch';
import { API_HOST, serveMessages, type AnswerRequest } from './messages-api';

/** The SDK wants a key before it will send anything. */
const STAND_IN_KEY = 'not-a-key-the-app-answers-instead';

export type Stream = 'stdout' | 'stderr';

export interface HostOptions {
  spawn: Spawn;
  trace: Trace;
  launch: (record: RecordFetch) => Launch;
  servers: WorkspaceServer[];
  answer: AnswerRequest;
  /** Text as it was written. A prompt has no newline, so the trace does not have it yet. */
  onOutput?: (stream: Stream, text: string) => void;
}

export interface HostProcess {
  /** Writes to stdin. */
  write: (text: string) => void;
  endInput: () => void;
  stop: () => void;
  /** Undefined if it was stopped. The servers that it started have ended too. */
  exited: Promise<Exit | undefined>;
}

/** Runs a program that is itself an MCP host, and records what it says to servers, to the model and to people. */
export function runHost({ spawn, trace, launch, servers, answer, onOutput }: HostOptions): HostProcess {
  const ofHost = { connection: randomId(), byHost: true };
  const host = launch((event) => trace.add({ ...event, ...ofHost }, null));
  const { program, fetch = refuseFetch } = host;

  /** A server's stderr is its parent's too, unless piped. The trace has those lines in the server's lane. */
  let echoes: string[] = [];
  const linesOf = (kind: Stream): LineSplitter =>
    new LineSplitter((raw) => {
      if (kind === 'stderr' && echoes[0] === `${raw}\n`) return void echoes.shift();
      if (kind === 'stderr') echoes = [];
      if (raw.trim()) trace.add({ kind, raw, time: now(), ...ofHost }, null);
    });
  const lines = { stdout: linesOf('stdout'), stderr: linesOf('stderr') };
  const output = (stream: Stream) => (text: string) => {
    lines[stream].push(text);
    onOutput?.(stream, text);
  };

  let settle: (exit?: Exit) => void;
  const exited = new Promise<Exit | undefined>((resolve) => (settle = resolve));
  const finish = (exit?: Exit): void => {
    lines.stdout.end();
    lines.stderr.end();
    settle(exit);
  };

  const process = start(
    spawn,
    {
      ...host,
      program: { ...program, env: { ...program.env, ANTHROPIC_API_KEY: STAND_IN_KEY } },
      fetch: (request) =>
        new URL(request.url).host === API_HOST ? serveMessages(request, answer) : fetch(request),
    },
    {
      stdout: output('stdout'),
      stderr: output('stderr'),
      exit: finish,
      startChild(command, listener) {
        const stderr = (line: string): void => {
          if (command.inheritsStderr) echoes.push(line);
          listener.stderr(line);
        };
        return startServer(command, { ...listener, stderr }, { spawn, trace, host, servers });
      },
    },
  );

  return {
    write(text) {
      // The reader's Enter ends the line that a prompt began.
      lines.stdout.end();
      process.write(text);
    },
    endInput: process.endInput,
    stop() {
      process.kill();
      finish();
    },
    exited,
  };
}
