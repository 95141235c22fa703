import { parseJSONRPCMessage, type JSONRPCMessage, type Transport } from '@modelcontextprotocol/client';
import type { Tap } from './tap';

/** More than this in a second is a loop, and would fill the trace. */
const MOST_MESSAGES_A_SECOND = 200;

/** JSON-RPC by `postMessage` to the frame that holds an MCP App, through a tap. */
export class AppTransport implements Transport {
  onmessage: Transport['onmessage'];
  onclose: Transport['onclose'];
  onerror: Transport['onerror'];
  readonly #frame: Window;
  readonly #tap: Tap;
  readonly #onFlood: () => void;
  readonly #listening = new AbortController();
  #second = 0;
  #heard = 0;

  constructor(frame: Window, tap: Tap, onFlood: () => void) {
    this.#frame = frame;
    this.#tap = tap;
    this.#onFlood = onFlood;
  }

  async start(): Promise<void> {
    addEventListener(
      'message',
      ({ source, data }) => source === this.#frame && this.#receive(data),
      this.#listening,
    );
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#tap.pass({ from: 'client', app: true, raw: JSON.stringify(message) }, (_raw, body) =>
      this.#frame.postMessage(body, location.origin),
    );
  }

  async close(): Promise<void> {
    if (this.#listening.signal.aborted) return;
    this.#listening.abort();
    this.onclose?.();
  }

  #receive(data: unknown): void {
    const second = Math.floor(performance.now() / 1000);
    this.#heard = second === this.#second ? this.#heard + 1 : 1;
    this.#second = second;
    if (this.#heard > MOST_MESSAGES_A_SECOND) return this.#onFlood();
    this.#orReport(() =>
      this.#tap.pass({ from: 'server', app: true, raw: JSON.stringify(data ?? null) }, (_raw, body) =>
        this.#orReport(() => this.onmessage?.(parseJSONRPCMessage(body))),
      ),
    );
  }

  /** An app can post what JSON cannot hold, or what is not JSON-RPC. */
  #orReport(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.onerror?.(error as Error);
    }
  }
}
