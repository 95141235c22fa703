import type { FetchLike } from '@modelcontextprotocol/client';
import { remoteProblem } from '@/i18n/remote';
import { dig } from '@/wire/json';
import {
  ACKNOWLEDGEMENT,
  BRIDGE_FILE,
  type BridgeJob,
  type RelayFrame,
  type RelayRequest,
} from './bridge-protocol';

/** Where the `mcp-glassbox` command listens, and the token from its link. */
export interface Bridge {
  port: number;
  token: string;
}

interface Listener<Frame> {
  frame: (frame: Frame) => void;
  bytes?: (bytes: Uint8Array) => void;
  /** The command refused the socket or has ended. Not called after `close`. */
  lost: () => void;
}

export interface BridgeSocket {
  send: (text: string) => void;
  close: () => void;
}

/** How long frames may be taken back to back before the page gets a turn to draw and to hear the user. */
const BURST_MS = 12;
const BODILESS_STATUSES = [204, 205, 304];

export async function findBridge(token: string): Promise<Bridge> {
  const answer: unknown = await fetch(BRIDGE_FILE, { cache: 'no-store' })
    .then((response) => response.json())
    .catch(() => undefined);
  const port = dig(answer, 'port');
  if (typeof port !== 'number') throw remoteProblem((text) => text.bridge.absent);
  if (!/^\w+$/.test(token)) throw remoteProblem((text) => text.bridge.refused);
  return { port, token };
}

export function openJob<Frame>(
  { port, token }: Bridge,
  job: BridgeJob,
  name: string,
  listener: Listener<Frame>,
): BridgeSocket {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${job}?${new URLSearchParams({ name })}`, token);
  const early: string[] = [];
  const send = (text: string): void => {
    if (socket.readyState === WebSocket.CONNECTING) early.push(text);
    else if (socket.readyState === WebSocket.OPEN) socket.send(text);
  };
  socket.binaryType = 'arraybuffer';
  socket.onopen = () => early.splice(0).forEach(send);
  socket.onclose = listener.lost;
  socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
    const start = performance.now();
    if (typeof data === 'string') listener.frame(JSON.parse(data) as Frame);
    else listener.bytes?.(new Uint8Array(data));
    const spent = performance.now() - start;
    if (spent < BURST_MS) send(ACKNOWLEDGEMENT);
    else setTimeout(send, spent, ACKNOWLEDGEMENT);
  };
  return {
    send,
    close() {
      socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}

/** A `fetch` that the command carries out, for the remote server that it knows by `name`. */
export function relayFetch(bridge: Bridge, name: string): FetchLike {
  return async (url, init) => {
    const request = new Request(url, init);
    const body = (await request.text()) || undefined;
    const signal = init?.signal;
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      let stream: ReadableStreamDefaultController<Uint8Array> | undefined;
      const abort = (): void => end(signal?.reason);
      const release = (): void => {
        socket.close();
        signal?.removeEventListener('abort', abort);
      };
      const end = (error?: unknown): void => {
        release();
        if (error === undefined) return stream?.close();
        stream?.error(error);
        reject(error);
      };
      const respond = ({ status, headers }: Extract<RelayFrame, { type: 'head' }>): void => {
        const content = BODILESS_STATUSES.includes(status)
          ? null
          : new ReadableStream({ start: (controller) => void (stream = controller), cancel: release });
        try {
          resolve(new Response(content, { status, headers }));
        } catch (error) {
          end(error);
        }
      };
      const socket = openJob<RelayFrame>(bridge, 'relay', name, {
        frame(frame) {
          if (frame.type === 'head') respond(frame);
          else end(frame.type === 'error' ? new Error(frame.message) : undefined);
        },
        bytes: (bytes) => stream?.enqueue(bytes),
        lost: () => end(new Error('mcp-glassbox has ended')),
      });
      signal?.addEventListener('abort', abort);
      const relayed: RelayRequest = {
        url: request.url,
        method: request.method,
        headers: [...request.headers],
        body,
      };
      socket.send(JSON.stringify(relayed));
    });
  };
}
