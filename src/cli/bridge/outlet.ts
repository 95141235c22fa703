import type { WebSocket } from 'ws';
import { ACKNOWLEDGEMENT } from '@/host/remote/bridge-protocol';

const FRAMES_IN_FLIGHT = 4;

/** A socket that sends no faster than the page reads, so that a flooding server waits and memory stays flat. */
export class Outlet<Frame> {
  readonly closed: AbortSignal;
  onText: (text: string) => void = () => {};
  readonly #socket: WebSocket;
  #unacknowledged = 0;
  #waiting: (() => void)[] = [];

  constructor(socket: WebSocket) {
    this.#socket = socket;
    const life = new AbortController();
    this.closed = life.signal;
    socket.on('message', (data: Buffer) => {
      const text = data.toString();
      if (text !== ACKNOWLEDGEMENT) return this.onText(text);
      this.#unacknowledged--;
      this.#wake();
    });
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      life.abort();
      this.#wake();
    });
  }

  async send(frame: Frame | Uint8Array): Promise<void> {
    while (this.#unacknowledged >= FRAMES_IN_FLIGHT && !this.closed.aborted) {
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
    if (this.closed.aborted) return;
    this.#unacknowledged++;
    this.#socket.send(frame instanceof Uint8Array ? frame : JSON.stringify(frame));
  }

  #wake(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
