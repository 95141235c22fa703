import { EventEmitter } from 'node:events';
import type { ChildEvent } from '../../messages';
import { receive, send } from '../channel';
import { hold } from '../event-loop';
import { InputPipe, OutputPipe } from '../pipes';
import { process } from '../process';

interface Options {
  env?: Record<string, string>;
  stdio?: unknown[];
}

const running = new Map<number, ChildProcess>();
let lastPid = process.pid;

/** What the SDKs' `StdioClientTransport` needs of a child process. The page starts the real one. */
class ChildProcess extends EventEmitter {
  readonly pid = ++lastPid;
  readonly stdin = new OutputPipe(
    (text) => send({ type: 'child-stdin', id: this.pid, text }),
    () => send({ type: 'child-stdin', id: this.pid }),
  );
  readonly stdout = new InputPipe();
  readonly stderr: InputPipe | null;
  exitCode: number | null = null;
  signalCode: string | null = null;
  readonly #inheritsStderr: boolean;
  readonly #release = hold();

  constructor(stderr: unknown) {
    super();
    this.stderr = stderr === 'pipe' || stderr === 'overlapped' ? new InputPipe() : null;
    this.#inheritsStderr = stderr === 'inherit';
  }

  kill(signal = 'SIGTERM'): boolean {
    if (!running.delete(this.pid)) return false;
    send({ type: 'kill-child', id: this.pid });
    this.signalCode = signal;
    setImmediate(() => this.#end());
    return true;
  }

  handle(event: ChildEvent): void {
    if (event.name === 'spawn') this.emit('spawn');
    else if (event.name === 'exit') {
      this.exitCode = event.code;
      this.#end();
    } else if (event.name === 'error') {
      this.exitCode = -2;
      this.emit('error', Object.assign(new Error(event.message), { code: 'ENOENT' }));
      this.#end();
    } else if (event.name === 'stderr' && this.#inheritsStderr) process.stderr.write(event.text);
    else this[event.name]?.feed(event.text);
  }

  #end(): void {
    running.delete(this.pid);
    this.stdout.feed(undefined);
    this.stderr?.feed(undefined);
    this.#release();
    this.emit('exit', this.exitCode, this.signalCode);
    this.emit('close', this.exitCode, this.signalCode);
  }
}

receive({ child: ({ id, event }) => running.get(id)?.handle(event) });

export default function spawn(
  command: string,
  args: string[],
  { env = {}, stdio = [] }: Options,
): ChildProcess {
  const child = new ChildProcess(stdio[2]);
  running.set(child.pid, child);
  const variables = Object.entries<unknown>(env).filter(([, value]) => value !== undefined);
  send({
    type: 'start-child',
    id: child.pid,
    command: String(command),
    args: args.map(String),
    inheritsStderr: stdio[2] === 'inherit',
    env: Object.fromEntries(variables.map(([name, value]) => [name, String(value)])),
  });
  return child;
}
