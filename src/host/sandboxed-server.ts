import { Problem } from '@/i18n/problem';
import type { Exit, ProcessListener, Program, SandboxProcess, Spawn } from '@/sandbox/process';
import type { Era } from '@/wire/events';
import { Connection, type ConnectionOptions } from './connection';
import { LineSplitter } from './line-splitter';
import { LineTransport } from './line-transport';
import type { Listing } from './listing';
import type { SignInOptions } from './remote/sign-in';
import type { Tap } from './tap';

const HTTP_PROBE_MS = 5000;

export interface ServerLaunch extends Pick<ProcessListener, 'fileChanged' | 'fetch' | 'exit'> {
  spawn: Spawn;
  program: Program;
  tap: Tap;
  era: Era;
  options?: ConnectionOptions;
  /** Asked for only if the program serves HTTP. Without it, a 401 is final. */
  signIn?: () => Promise<SignInOptions>;
}

/** A program running in the sandbox, and the client that talks to it. */
export class SandboxedServer {
  readonly connection: Connection;
  readonly process: SandboxProcess;
  /** Rejects when the program cannot be connected to. If that is because it ended, `exit` is called first. */
  readonly ready: Promise<Listing>;
  readonly #transport: LineTransport;
  readonly #stderr: LineSplitter;
  #stdout: LineSplitter | undefined;
  #ended = false;

  constructor({ spawn, program, tap, era, options, signIn, fileChanged, fetch, exit }: ServerLaunch) {
    this.connection = new Connection(tap, era, options);
    this.#transport = new LineTransport(tap, (text) => this.process.write(text));
    this.#stderr = new LineSplitter((raw) => tap.note({ kind: 'stderr', raw }));
    tap.note({ kind: 'process', state: 'started', raw: '' });
    this.process = spawn(program, {
      stdout: (text) => (this.#stdout ? this.#stdout.push(text) : this.#transport.receive(text)),
      stderr: (text) => this.#stderr.push(text),
      fileChanged,
      fetch,
      exit: (how) => {
        this.#end(how);
        exit(how);
      },
    });
    this.ready = this.#connect(signIn);
  }

  stop(): void {
    this.process.kill();
    this.#end();
  }

  async #connect(signIn: ServerLaunch['signIn']): Promise<Listing> {
    const reachedBy = await this.process.interface;
    if (reachedBy === 'none') throw new Problem((text) => text.host.noTransport);
    if (reachedBy === 'stdio') return this.connection.open(this.#transport);
    // Over HTTP, stdout is free for people to read.
    const { tap } = this.connection;
    this.#stdout = new LineSplitter((raw) => tap.note({ kind: 'stdout', raw }));
    const [{ inPageHttp }, signInOptions] = await Promise.all([import('./in-page-http'), signIn?.()]);
    return this.connection
      .open(inPageHttp(tap, this.process, signInOptions), HTTP_PROBE_MS)
      .catch((error: unknown) => {
        // The SDK wraps what a request throws during its probe.
        throw error instanceof Error && error.cause instanceof Problem ? error.cause : error;
      });
  }

  #end(exit?: Exit): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#stderr.end();
    this.#stdout?.end();
    this.connection.end((text) =>
      exit ? text.host.exitedDuringCall(exit.code) : text.host.stoppedDuringCall,
    );
    void this.#transport.close();
    this.connection.tap.note({
      kind: 'process',
      state: exit ? 'exited' : 'stopped',
      exitCode: exit?.code,
      raw: '',
    });
  }
}
