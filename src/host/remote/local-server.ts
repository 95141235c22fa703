import type { Phrase } from '@/i18n/catalogue';
import { remotePhrase, type RemoteText } from '@/i18n/remote';
import type { Era } from '@/wire/events';
import { maskedLog } from '@/wire/secrets';
import { Connection } from '../connection';
import { LineSplitter } from '../line-splitter';
import { LineTransport } from '../line-transport';
import { openJob, type Bridge, type BridgeSocket } from './bridge';
import type { RunFrame } from './bridge-protocol';
import type { Reach } from './reach';

const PROBE_MS = 2000;
const PATIENT_PROBE_MS = 50_000;
const LONGEST_LINE_MB = 32;
const STDERR_KEPT = 500;

/** One run of a program on the user's computer. */
class LocalRun {
  readonly connection: Connection;
  /** It answered `server/discover`, though perhaps too late. */
  knowsDiscover = false;
  /** It ended without a word on stdout. */
  diedSilently = false;
  readonly #reach: Reach;
  readonly #socket: BridgeSocket;
  readonly #transport: LineTransport;
  readonly #stderr: LineSplitter;
  readonly #unfinished = { stdout: 0, stderr: 0 };
  #lastWords = '';
  #spoke = false;
  #state: 'opening' | 'open' | 'ended' = 'opening';

  constructor(bridge: Bridge, name: string, reach: Reach, era: Era) {
    const tap = reach.newTap();
    this.#reach = reach;
    this.connection = new Connection(tap, era, reach.options);
    this.#transport = new LineTransport(tap, (text) => this.#socket.send(text));
    this.#stderr = new LineSplitter((raw) => tap.note({ kind: 'stderr', raw }));
    tap.note({ kind: 'process', state: 'started', raw: '' });
    this.#socket = openJob<RunFrame>(bridge, 'run', name, {
      frame: (frame) => this.#receive(frame),
      lost: () => this.#fail((text) => text.bridge.lost),
    });
    reach.signal.addEventListener('abort', () => this.stop());
  }

  async open(probeMs: number): Promise<Connection> {
    await this.connection.open(this.#transport, probeMs).catch((error: unknown) => {
      this.stop();
      throw error;
    });
    this.#state = 'open';
    return this.connection;
  }

  stop(): void {
    this.#end((text) => text.host.stoppedDuringCall, { state: 'stopped' });
  }

  #receive(frame: RunFrame): void {
    if (frame.type === 'fault')
      return this.#fail((text) => text.startFaults[frame.fault.reason](frame.fault.subject));
    if (frame.type === 'exit') {
      const { code, signal } = frame;
      const said = maskedLog(this.#lastWords).slice(-STDERR_KEPT).trim();
      this.diedSilently = !this.#spoke;
      return this.#fail(
        ({ local }) => `${code === null ? local.killed(signal ?? '') : local.exited(code)}\n${said}`.trim(),
        code,
      );
    }
    const { type, text } = frame;
    const lineEnd = text.lastIndexOf('\n');
    this.#unfinished[type] = lineEnd < 0 ? this.#unfinished[type] + text.length : text.length - lineEnd;
    if (this.#unfinished[type] > LONGEST_LINE_MB * 2 ** 20) {
      return this.#fail(({ local }) => local.endlessLine(type, LONGEST_LINE_MB));
    }
    if (type === 'stderr') {
      this.#lastWords = (this.#lastWords + text).slice(-4 * STDERR_KEPT);
      return this.#stderr.push(text);
    }
    this.#spoke = true;
    this.knowsDiscover ||= this.#state === 'opening' && text.includes('"supportedVersions"');
    this.#transport.receive(text);
  }

  #fail(say: (text: RemoteText) => string, exitCode?: number | null): void {
    const reason = remotePhrase(say);
    if (this.#state === 'open') this.#reach.onLost(reason);
    this.#end(reason, { state: 'exited', exitCode: exitCode ?? undefined });
  }

  #end(reason: Phrase, how: { state: 'stopped' | 'exited'; exitCode?: number }): void {
    if (this.#state === 'ended') return;
    this.#state = 'ended';
    this.#socket.close();
    this.#stderr.end();
    this.connection.end(reason);
    void this.#transport.close();
    this.connection.tap.note({ kind: 'process', ...how, raw: '' });
  }
}

/** Has the command start the program that it knows by `name`, and connects to it. */
export async function connectLocal(bridge: Bridge, name: string, reach: Reach): Promise<Connection> {
  const first = new LocalRun(bridge, name, reach, reach.era);
  const opening = first.open(PROBE_MS);
  const connection = await opening.catch(() => undefined);
  if (reach.era === 'legacy' || connection?.era === 'modern' || reach.signal.aborted) return opening;
  // Some older servers exit on any request before `initialize`. A newer one may just have been slow to start.
  if (!first.diedSilently && !first.knowsDiscover) return opening;
  first.stop();
  return new LocalRun(bridge, name, reach, first.knowsDiscover ? 'modern' : 'legacy').open(PATIENT_PROBE_MS);
}
