import {
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
  type FetchLike,
  type Transport,
} from '@modelcontextprotocol/client';
import type { Phrase } from '@/i18n/catalogue';
import { phraseOf, Problem } from '@/i18n/problem';
import { remotePhrase } from '@/i18n/remote';
import { Connection } from '../connection';
import { tapHttp } from '../tap-http';
import { diagnose, diagnoseLoss, type Outcome } from './diagnose';
import type { Reach } from './reach';
import { protect, type SignInOptions } from './sign-in';
import { watchReplies } from './watch-replies';

const PROBE_MS = 10_000;
const OPENING_MS = 30_000;
/** How a server of 2024-11-05 meets a POST to the address of its event stream. */
const REFUSES_POST = [400, 404, 405];

export interface Site extends SignInOptions {
  url: URL;
  /** The user's own, with names in lower case. They go to this server alone. */
  headers: Record<string, string>;
  /** Reaches the server's origin, where the page's own `fetch` cannot. */
  relay?: FetchLike;
}

/** One connection to a server at an address. */
class WebRun {
  readonly connection: Connection;
  /** Of the latest POST. */
  outcome: Outcome | undefined;
  readonly #site: Site;
  readonly #reach: Reach;
  readonly #transport: Transport;
  #endSession: (() => Promise<unknown>) | undefined;
  #state: 'opening' | 'open' | 'ended' = 'opening';

  constructor(
    site: Site,
    reach: Reach,
    Kind: typeof StreamableHTTPClientTransport | typeof SSEClientTransport,
  ) {
    const tap = reach.newTap();
    const { url, relay } = site;
    const send: FetchLike = (address, init) =>
      relay && new URL(address).origin === url.origin
        ? relay(address, init)
        : fetch(address, { ...init, credentials: 'omit' });
    this.#site = site;
    this.#reach = reach;
    this.connection = new Connection(tap, Kind === SSEClientTransport ? 'legacy' : reach.era, reach.options);
    this.#transport = tapHttp(tap, send, (tapped) => {
      // A user who gives a token has chosen it over signing in.
      const authorized = site.headers.authorization
        ? tapped
        : protect(tapped, { ...site, serverUrl: url, tap, fetch: send });
      return new Kind(url, { fetch: this.#observe(authorized), requestInit: { headers: site.headers } });
    });
    reach.signal.addEventListener('abort', () => {
      if (this.#state === 'open') this.#endSession?.().catch(() => undefined);
      this.#end((text) => text.host.stoppedDuringCall);
    });
  }

  async open(): Promise<Connection> {
    const { connection } = this;
    const silent = remotePhrase((text) => text.diagnosis.silent(OPENING_MS / 1000));
    const stopTimer = connection.tap.gate.setTimeout(
      () => connection.client.getServerCapabilities() ?? this.#end(silent),
      OPENING_MS,
    );
    try {
      await connection.open(this.#transport, PROBE_MS);
    } catch (error) {
      this.#end(phraseOf(error));
      throw error;
    } finally {
      stopTimer();
    }
    this.#state = 'open';
    const dropped = (): void => this.#end(remotePhrase((text) => text.lost.dropped));
    watchReplies(this.#transport, dropped);
    // The older transport would quietly open a new stream, which is a new session that was never initialized.
    // oxlint-disable-next-line unicorn/prefer-add-event-listener -- the SDK's client is no event target
    connection.client.onerror = (error) => error instanceof SseError && dropped();
    return connection;
  }

  #observe(send: FetchLike): FetchLike {
    return async (url, init) => {
      const isPost = init?.method === 'POST';
      const headers = new Headers(init?.headers);
      const inSession = headers.has('mcp-session-id');
      if (isPost && inSession) this.#endSession = () => send(url, { method: 'DELETE', headers });
      try {
        const response = await send(url, init);
        const body = response.status >= 400 ? await response.clone().text() : '';
        if (isPost) this.outcome = { response, body };
        const forgotten = response.status === 404 || (response.status === 400 && /session/i.test(body));
        if (isPost && inSession && forgotten && this.#state === 'open')
          this.#end(remotePhrase((text) => text.lost.expired));
        return response;
      } catch (error) {
        if (init?.signal?.aborted || !(isPost || error instanceof Problem)) throw error;
        const outcome = (this.outcome = { error, headers: [...headers.keys()] });
        // A call that waits for a sign-in leaves the connection whole.
        if (this.#state === 'open' && !(error instanceof Problem))
          this.#end(await diagnoseLoss(this.#site, outcome));
        throw error;
      }
    };
  }

  #end(reason: Phrase): void {
    if (this.#state === 'open' && !this.#reach.signal.aborted) this.#reach.onLost(reason);
    this.#state = 'ended';
    this.connection.end(reason);
    void this.#transport.close();
  }
}

/** Connects over Streamable HTTP, or else over the older HTTP+SSE. A failure says its cause in plain words. */
export async function connectWeb(site: Site, reach: Reach): Promise<Connection> {
  const run = new WebRun(site, reach, StreamableHTTPClientTransport);
  try {
    return await run.open();
  } catch (error) {
    const { outcome } = run;
    if (reach.signal.aborted) throw error;
    if (outcome && 'response' in outcome && REFUSES_POST.includes(outcome.response.status)) {
      const older = new WebRun(site, reach, SSEClientTransport);
      try {
        return await older.open();
      } catch (olderError) {
        // Its stream opened, or asked for a sign-in: it is of the older kind, so that failure is the one to explain.
        if (older.outcome) throw await diagnose(site, older.outcome, olderError);
      }
    }
    throw await diagnose(site, outcome, error);
  }
}
