import type { FromWorker, ToWorker } from '../messages';

/** Sending at once keeps replies quick, and shows what a program wrote before it hung. Bursts go in batches. */
const WINDOW_MS = 10;
const POSTS_PER_WINDOW = 12;

const { setTimeout: later, clearTimeout: cancel } = globalThis;
const now = performance.now.bind(performance);

type Handlers = { [Type in ToWorker['type']]?: (message: Extract<ToWorker, { type: Type }>) => void };
const handlers: Handlers = {};

let post: (batch: FromWorker[]) => void = () => {};
let batch: FromWorker[] = [];
let collectFirst: () => FromWorker[] = () => [];
let timer: ReturnType<typeof later> | undefined;
let windowEnd = 0;
let posts = 0;

export function connect(port: MessagePort): void {
  post = port.postMessage.bind(port);
  port.onmessage = ({ data }: MessageEvent<ToWorker>) => handlers[data.type]?.(data as never);
}

export function receive(more: Handlers): void {
  Object.assign(handlers, more);
}

/** Puts messages in front of each batch. Files go that way: read once, and ahead of the reply that mentions them. */
export function leadBatchesWith(collect: () => FromWorker[]): void {
  collectFirst = collect;
}

function flush(): void {
  cancel(timer);
  timer = undefined;
  const messages = [...collectFirst(), ...batch];
  batch = [];
  if (messages.length > 0) post(messages);
}

export function flushSoon(): void {
  timer ??= later(flush, WINDOW_MS);
}

export function send(message: FromWorker): void {
  const last = batch.at(-1);
  if ((message.type === 'stdout' || message.type === 'stderr') && last?.type === message.type)
    last.text += message.text;
  else batch.push(message);

  if (now() > windowEnd) {
    windowEnd = now() + WINDOW_MS;
    posts = 0;
  }
  if (posts++ < POSTS_PER_WINDOW || batch.length >= 500) flush();
  else flushSoon();
}

export function sendLast(message: FromWorker): void {
  batch.push(message);
  flush();
  post = () => {};
}
