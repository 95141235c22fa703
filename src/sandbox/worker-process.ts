import type { Phrase } from '@/i18n/catalogue';
import { Children } from './children';
import { crashOf } from './crash';
import { DiskUsage, isSavable } from './disk-usage';
import { Inbox } from './inbox';
import { LIMITS } from './limits';
import { link } from './link';
import { batchSchema, type FromWorker, type ToWorker } from './messages';
import type { Exit, Interface, ProcessListener, Program, SandboxProcess } from './process';
import { replaceSpare, takeCell } from './spares';
import { Tunnel } from './tunnel';

/** The page's end of a running program. */
export class WorkerProcess implements SandboxProcess {
  readonly interface: Promise<Interface>;
  readonly #program: Program;
  readonly #listener: ProcessListener;
  readonly #cell = takeCell();
  readonly #inbox = new Inbox((message) => this.#deliver(message));
  readonly #tunnel: Tunnel;
  readonly #children: Children;
  readonly #usage: DiskUsage;
  #settleInterface!: (value: Interface) => void;
  /** What was sent before the program was compiled. */
  #early: ToWorker[] | undefined = [];
  #hasEnded = false;

  constructor(program: Program, listener: ProcessListener) {
    this.#program = program;
    this.#listener = listener;
    this.#usage = new DiskUsage(program.disk);
    this.#children = new Children(listener, (message) => this.#post(message));
    this.#tunnel = new Tunnel(
      (message) => this.#post({ type: 'http', message }),
      (request) => listener.fetch(request),
    );
    this.interface = new Promise((resolve) => (this.#settleInterface = resolve));
    this.#cell.port.onmessage = ({ data }) => this.#receive(data);
    this.#start().catch(() => this.#crash(({ sandbox }) => sandbox.notLoaded));
  }

  write(text: string): void {
    this.#post({ type: 'stdin', text });
  }

  endInput(): void {
    this.#post({ type: 'stdin' });
  }

  serve(request: Request): Promise<Response> {
    return this.#tunnel.fetch(request);
  }

  setFile(path: string, bytes: Uint8Array | undefined): void {
    this.#usage.set(path, bytes?.length);
    this.#post({ type: 'file', path, bytes });
  }

  kill(): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#cell.destroy();
    // Output that is still waiting can go, but what the program saved must not.
    for (const message of this.#inbox.clear()) if (message.type === 'file') this.#save(message);
    this.#tunnel.close();
    this.#children.killAll();
    this.#settleInterface('none');
  }

  async #start(): Promise<void> {
    const { scripts, libraries } = await link(this.#program);
    if (!this.#hasEnded) await this.#cell.provide(libraries);
    const early = this.#early ?? [];
    this.#early = undefined;
    this.#post({ type: 'run', program: this.#program, scripts });
    for (const message of early) this.#post(message);
    // The next start is most likely this program again.
    void this.interface.then(() => replaceSpare(libraries));
  }

  #post(message: ToWorker): void {
    if (this.#early) this.#early.push(message);
    else if (!this.#hasEnded) this.#cell.post(message);
  }

  #receive(data: unknown): void {
    const batch = batchSchema.safeParse(data);
    if (!batch.success) this.#crash(({ sandbox }) => sandbox.unreadable);
    else if (!this.#inbox.accept(batch.data)) {
      this.#crash(({ sandbox }) => sandbox.flood(LIMITS.burstLines, LIMITS.burstCharacters / 1e6));
    }
  }

  #deliver(message: FromWorker): void {
    if (message.type === 'file') return this.#save(message);
    if (this.#hasEnded) return;
    switch (message.type) {
      case 'stdout':
      case 'stderr':
        return this.#listener[message.type](message.text);
      case 'interface':
        return this.#settleInterface(message.value);
      case 'http':
        return this.#tunnel.receive(message.message);
      case 'need':
        return void this.#cell.provide([message.library]).then(
          () => this.#post({ type: 'provided', library: message.library }),
          () => this.#crash(({ sandbox }) => sandbox.notLoaded),
        );
      case 'exit':
        return this.#exit({
          code: message.code,
          crash: message.failure && crashOf(message.failure, this.#program),
        });
      default:
        return this.#children.receive(message);
    }
  }

  #save({ path, bytes }: Extract<FromWorker, { type: 'file' }>): void {
    if (!isSavable(path) || (bytes && !this.#usage.hasRoom(path, bytes.length))) return;
    this.#usage.set(path, bytes?.length);
    // A copy, since a view can bring a far larger buffer along.
    this.#listener.fileChanged(path, bytes?.slice());
  }

  #crash(message: Phrase): void {
    this.#exit({ code: 1, crash: { message } });
  }

  #exit(exit: Exit): void {
    if (this.#hasEnded) return;
    this.kill();
    this.#listener.exit(exit);
  }
}
