import { now, type HttpEvent } from '@/wire/events';
import { randomId } from '@/wire/ids';
import { LIMITS } from './limits';
import type { ProcessListener } from './process';
import { answerSampleWeather, SAMPLE_WEATHER_HOST } from './sample-weather';

export interface NetworkOptions {
  /** As `URL.host` gives them, so with a port unless it is the default one. */
  allowedHosts: () => string[];
  onBlocked: (host: string) => void;
  record: (event: Omit<HttpEvent, 'connection' | 'server'>) => void;
}

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f.+\])\.?$/;
const TEXT_TYPE = /^$|^text\/|json|xml|urlencoded|javascript/;
const STATUSES_WITHOUT_BODY = [204, 205, 304];

/** On the user's own machine the app's server goes by several names. */
function isTheApp(url: URL): boolean {
  const app = new URL(location.href);
  const isSameMachine = LOOPBACK.test(url.hostname) && LOOPBACK.test(app.hostname);
  return url.port === app.port && (isSameMachine || url.hostname.replace(/\.$/, '') === app.hostname);
}

async function readBody({ body }: Response): Promise<Blob> {
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > LIMITS.responseBytes)
        throw new Error(`The response is larger than ${LIMITS.responseBytes / 1e6} MB`);
      controller.enqueue(chunk);
    },
  });
  const chunks: BlobPart[] = [];
  await body
    ?.pipeThrough(counter)
    .pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk as BlobPart) }));
  return new Blob(chunks);
}

async function textOf(body: Blob, headers: Headers): Promise<string> {
  return TEXT_TYPE.test(headers.get('content-type') ?? '') ? body.text() : `(${body.size} bytes)`;
}

async function sendOut(request: Request, body: Blob): Promise<Response> {
  const { url, method, headers, signal } = request;
  const response = await fetch(url, {
    method,
    headers,
    signal,
    body: body.size > 0 ? body : undefined,
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    // A browser does not tell where a redirect leads before following it, so none can be checked.
    redirect: 'manual',
  }).catch((error: unknown) => {
    if (signal.aborted) throw error;
    throw new Error(
      `${new URL(url).host} could not be reached, or does not accept calls from a browser (CORS)`,
    );
  });
  if (response.type === 'opaqueredirect' || (response.status >= 300 && response.headers.has('location'))) {
    throw new Error('The answer was a redirect, which the sandbox does not follow. Fetch the final address.');
  }
  return response;
}

/** Makes a program's requests for it, to the hosts that the user has named and no others. */
export function createFetch({ allowedHosts, onBlocked, record }: NetworkOptions): ProcessListener['fetch'] {
  function answer(request: Request, body: Blob): Response | Promise<Response> {
    const url = new URL(request.url);
    if (!/^https?:$/.test(url.protocol)) throw new Error('Only http and https addresses can be fetched');
    if (url.host === SAMPLE_WEATHER_HOST) return answerSampleWeather(request.method, url);
    if (isTheApp(url)) throw new Error("The app's own address cannot be fetched");
    if (allowedHosts().includes(url.host)) return sendOut(request, body);
    onBlocked(url.host);
    throw new Error(`${url.host} is not among the hosts that this program may fetch from`);
  }

  return async (request) => {
    const { method, url } = request;
    const common = { kind: 'http', purpose: 'fetch', exchange: randomId(), method, url } as const;
    const sent = new Blob([await request.arrayBuffer()]);
    const raw = await textOf(sent, request.headers);
    record({ ...common, time: now(), headers: Object.fromEntries(request.headers), raw });
    try {
      const response = await answer(request, sent);
      const { status, statusText, headers } = response;
      const body = await readBody(response);
      record({
        ...common,
        raw: await textOf(body, headers),
        time: now(),
        status,
        headers: Object.fromEntries(headers),
      });
      return new Response(STATUSES_WITHOUT_BODY.includes(status) ? null : body, {
        status,
        statusText,
        headers,
      });
    } catch (error) {
      record({ ...common, time: now(), status: 0, headers: {}, raw: (error as Error).message });
      throw error;
    }
  };
}
