import { Tunnel } from '../tunnel';
import { receive, send } from './channel';
import { console } from './console';
import { hold } from './event-loop';

interface Handler {
  fetch(request: Request): Response | Promise<Response>;
}

let offer: (handler: Handler) => void;
const offered = new Promise<Handler>((resolve) => (offer = resolve));

async function answer(request: Request): Promise<Response> {
  try {
    const response = await (await offered).fetch(request);
    if (response instanceof Response) return response;
    throw new TypeError('The exported handler did not return a Response');
  } catch (error) {
    console.error(error);
    return new Response('Internal Server Error', { status: 500 });
  }
}

const tunnel = new Tunnel((message) => send({ type: 'http', message }), answer);
receive({ http: ({ message }) => tunnel.receive(message) });

/** The page decides what may be fetched, and makes the request. */
export async function fetch(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const request = new Request(input, init);
  const response = await tunnel.fetch(request, hold());
  return Object.defineProperty(response, 'url', { value: request.url });
}

/** Serves the first export that has a `fetch` method, the default one before others. False if there is none. */
export function serveExports(exports: Record<string, unknown> | undefined): boolean {
  const named = Object.values(exports ?? {});
  const handler = [exports?.default, exports?.__esModule ? undefined : exports, ...named].find(
    (value): value is Handler => typeof (value as Partial<Handler> | undefined)?.fetch === 'function',
  );
  if (handler) offer(handler);
  return handler !== undefined;
}
