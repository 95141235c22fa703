import { parseJSONRPCMessage, type JSONRPCMessage, type Transport } from '@modelcontextprotocol/client';
import { markOf } from './call-marks';
import { LineSplitter } from './line-splitter';
import type { Tap } from './tap';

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
  readonly #stdout = new LineSplitter((raw) => {
    this.#tap.pass({ from: 'server', raw }, (_raw, body) => this.#deliver(body));
  });
  #closed = false;

  constructor(tap: Tap, write: (text: string) => void) {
    this.#tap = tap;
    this.#write = write;
    tap.inject = (crossing) =>
      tap.pass(crossing, (raw, body) =>
        crossing.from === 'client' ? write(`${raw}\n`) : this.#deliver(body),
      );
  }

  async start(): Promise<void> {}

  async send(message: JSONRPCMessage): Promise<void> {
    if (this.#closed) throw new Error('The connection is closed');
    const mark = markOf(message);
    this.#tap.pass(
      { from: 'client', raw: JSON.stringify(message), cause: mark?.cause },
      (raw, _body, index) => {
        if (index !== undefined) mark?.onSent?.(index);
        this.#write(`${raw}\n`);
      },
    );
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

  #deliver(body: unknown): void {
    if (this.#closed || body === undefined) return;
    try {
      this.onmessage?.(parseJSONRPCMessage(body));
    } catch (error) {
      this.onerror?.(error as Error);
    }
  }
}
