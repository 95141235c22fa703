import { chunksOf, codeOf } from './chunks';
import { FRAME_DOCUMENT } from './frame-document';
import { PARTS } from './parts';

let opened: Promise<MessagePort> | undefined;
let lastId = 0;

async function openFrame(): Promise<MessagePort> {
  const frame = document.createElement('iframe');
  // Without `allow-same-origin` the origin is opaque: no cookies, no storage, no way into the page.
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.hidden = true;
  frame.srcdoc = FRAME_DOCUMENT;
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve, { once: true }));
  document.body.append(frame);
  try {
    const start = `__chunks.require(${JSON.stringify(PARTS.kernel)});`;
    const [code] = await Promise.all([codeOf(chunksOf([PARTS.kernel]), start), loaded]);
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage(code, '*', [port2]);
    return port1;
  } catch (error) {
    frame.remove();
    opened = undefined;
    throw error;
  }
}

/** Starts a worker in the frame, hands it `port`, and gives the function that ends it. */
export async function startWorker(port: MessagePort): Promise<() => void> {
  const control = await (opened ??= openFrame());
  const id = ++lastId;
  control.postMessage(id, [port]);
  return () => control.postMessage(id);
}
