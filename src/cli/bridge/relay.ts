import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { RelayFrame, RelayRequest } from '@/host/remote/bridge-protocol';
import { reasonOf } from '../failure';
import type { RelayTarget } from '../target';
import { text } from '../text';
import type { Outlet } from './outlet';

// Not `fetch`, which ends a stream that has been quiet for five minutes, as subscriptions often are.
function send(target: RelayTarget, request: RelayRequest, signal: AbortSignal): Promise<IncomingMessage> {
  if (target.missingVariable) throw new Error(text.startFaults.variable(target.missingVariable));
  const url = new URL(request.url);
  // The older transport and authorization's metadata use other paths of the same origin.
  if (url.origin !== new URL(target.url).origin) throw new Error(`${url.origin} is not the relayed server`);
  const headers = new Headers(request.headers);
  headers.delete('host');
  for (const [name, value] of Object.entries(target.headers)) headers.set(name, value);
  const options = { method: request.method, headers: Object.fromEntries(headers), signal };
  return new Promise((resolve, reject) => {
    const start = url.protocol === 'https:' ? httpsRequest : httpRequest;
    start(url, options, resolve).on('error', reject).end(request.body);
  });
}

async function relay(target: RelayTarget, request: string, outlet: Outlet<RelayFrame>): Promise<void> {
  try {
    const response = await send(target, JSON.parse(request) as RelayRequest, outlet.closed);
    const headers = Object.entries(response.headers)
      .filter(([name]) => name !== 'set-cookie')
      .map(([name, value]): [string, string] => [name, String(value)]);
    await outlet.send({ type: 'head', status: response.statusCode ?? 502, headers });
    for await (const chunk of response) await outlet.send(chunk as Buffer);
    await outlet.send({ type: 'end' });
  } catch (error) {
    const message = reasonOf(error instanceof AggregateError ? error.errors[0] : error);
    await outlet.send({ type: 'error', message });
  }
}

/** Makes one HTTP request for the page, from where CORS does not apply. Redirects are not followed. */
export function relayRequest(target: RelayTarget, outlet: Outlet<RelayFrame>): void {
  outlet.onText = (request) => {
    outlet.onText = () => {};
    void relay(target, request, outlet);
  };
}
