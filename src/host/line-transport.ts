import { parseJSONRPCMessage, type JSONRPCMessage, type Transport } from '@modelcontextprotocol/client';
import { isObject } from '@/wire/json';
import { takeMark } from './call-marks';
import { LineSplitter } from './line-splitter';
import type { Crossing, Tap } from './tap';

/** MCP's stdio transport, one message per line, over anything that carries text. */
export class LineTransport implements Transport {
  // The SDK knows stdio by these two, and only there reads silence after `server/discover` as an older server.
  readonly stderr = null;
  readonly pid = null;

  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  onerror?: (error: Error) => void;

  readonly #tap: Tap;
  readonly #write: (text: string) => void;
  readonly #stdout = new LineSplitter((raw) => this.#pass({ from: 'server', raw }));
  #closed = false;

  constructor(tap: Tap, write: (text: string) => void) {
    this.#tap = tap;
    this.#write = write;
    tap.inject = (crossing) => (this.#closed ? crossing.onRecorded?.() : this.#pass(crossing));
  }

  async start(): Promise<void> {}

  async send(message: JSONRPCMessage): Promise<void> {
    if (this.#closed) throw new Error('The connection is closed');
    this.#pass({ from: 'client', raw: JSON.stringify(message), ...takeMark(this.#tap, message) });
  }

  /** Takes what the server wrote to stdout. */
  receive(text: string): void {
    this.#stdout.push(text);
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    this.#stdout.end();
    this.onclose?.();
  }

  #pass(crossing: Crossing): void {
    this.#tap.pass(crossing, (raw, body) => {
      if (crossing.from === 'server') this.#deliver(body);
      else if (!this.#closed) this.#write(`${raw}\n`);
    });
  }

  #deliver(body: unknown): void {
    if (this.#closed || body === undefined) return;
    try {
      // The client checks each message again itself. Only during its first probe does it rely on us, for replies.
      const isNotification = isObject(body) && 'method' in body && !('id' in body);
      this.onmessage?.(isNotification ? (body as JSONRPCMessage) : parseJSONRPCMessage(body));
    } catch (error) {
      this.onerror?.(error as Error);
    }
  }
}
