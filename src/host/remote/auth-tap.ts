import type { FetchLike } from '@modelcontextprotocol/client';

import type { AuthStep } from '@/wire/events';
import { randomId } from '@/wire/ids';
import { sideLane } from '@/wire/lanes';
import { Tap } from '../tap';

const LONGEST_BODY = 100_000;

function stepOf(url: URL, body: string): AuthStep {
  if (body.startsWith('{')) return 'register';
  if (body) return new URLSearchParams(body).has('refresh_token') ? 'refresh' : 'token';
  return /\/\.well-known\/(oauth-authorization-server|openid-configuration)/.test(url.pathname)
    ? 'issuer'
    : 'resource';
}

/** Records the steps of OAuth. The authorization server is another party, so it gets a lane of its own. */
export class AuthTap {
  readonly #server: Tap;
  readonly #issuer: Tap;

  constructor(server: Tap) {
    this.#server = server;
    this.#issuer = new Tap(server.trace, sideLane(server.server, 'OAuth'));
  }

  around(send: FetchLike): FetchLike {
    return async (address, init) => {
      const url = new URL(address);
      const body =
        typeof init?.body === 'string' || init?.body instanceof URLSearchParams ? String(init.body) : '';
      const answered = this.#ask(stepOf(url, body), init?.method ?? 'GET', url, init?.headers, body);
      try {
        if (!/^https?:$/.test(url.protocol)) throw new Error(`${url.protocol} is not http or https`);
        const response = await send(url, init);
        answered(response.status, response.headers, (await response.clone().text()).slice(0, LONGEST_BODY));
        return response;
      } catch (error) {
        answered(0, {}, String(error));
        throw error;
      }
    };
  }

  /** The user's visit to the sign-in page. All that the host sees of it is the address that they come back to. */
  visit(url: URL): (returnedTo: URL) => void {
    const answered = this.#ask('authorize', 'GET', url, {}, '');
    return (returnedTo) => answered(302, { location: returnedTo.href }, '');
  }

  #ask(
    step: AuthStep,
    method: string,
    url: URL,
    sent: HeadersInit | undefined,
    body: string,
  ): (status: number, headers: HeadersInit, raw: string) => void {
    const tap = step === 'resource' ? this.#server : this.#issuer;
    const head = {
      kind: 'http',
      purpose: 'auth',
      step,
      exchange: randomId(),
      method,
      url: url.href,
    } as const;
    tap.note({ ...head, headers: Object.fromEntries(new Headers(sent)), raw: body });
    return (status, headers, raw) =>
      tap.note({ ...head, status, headers: Object.fromEntries(new Headers(headers)), raw });
  }
}
