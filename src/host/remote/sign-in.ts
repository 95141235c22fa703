import {
  auth,
  computeScopeUnion,
  extractWWWAuthenticateParams,
  IssuerMismatchError,
  isStrictScopeSuperset,
  validateAuthorizationResponseIssuer,
  type FetchLike,
} from '@modelcontextprotocol/client';
import { Problem } from '@/i18n/problem';
import { remoteProblem } from '@/i18n/remote';
import { clip } from '@/wire/describe';
import { registerSecret } from '@/wire/secrets';
import type { Tap } from '../tap';
import { AuthTap } from './auth-tap';
import { Attempt, type Account } from './oauth-provider';

/** A sign-in that is prepared, and waits for the user. */
export interface SignInRequest {
  /** Always http or https. */
  page: URL;
  /** Only a server in the page has it: approves at its pretend sign-in page, without a window. */
  approve?: (page: URL) => Promise<URL>;
  /** `visit` takes the user to the page, and gives the address that they are sent back to. */
  complete: (visit: (page: URL) => Promise<URL>) => Promise<void>;
}

export interface Protection {
  serverUrl: URL;
  account: Account;
  tap: Tap;
  /** For metadata and the authorization server. It adds none of the MCP server's headers. */
  fetch: FetchLike;
  onSignInNeeded: (request: SignInRequest) => void;
}

export type SignInOptions = Pick<Protection, 'account' | 'onSignInNeeded'>;

function explain(error: unknown): never {
  if (error instanceof Problem) throw error;
  if (error instanceof IssuerMismatchError) throw remoteProblem((text) => text.signIn.wrongIssuer);
  throw remoteProblem((text) =>
    text.signIn.failed(clip(error instanceof Error ? error.message : String(error), 300)),
  );
}

/** Refreshes the token if it can. Otherwise it prepares a sign-in, hands that on, and rejects. */
async function authorize(protection: Protection, challenge: Response): Promise<void> {
  const { serverUrl, account, onSignInNeeded } = protection;
  const { resourceMetadataUrl, scope: wanted } = extractWWWAuthenticateParams(challenge);
  const steppingUp = challenge.status === 403;
  const scope = computeScopeUnion(account.grants().tokens?.scope, wanted);
  const tap = new AuthTap(protection.tap);
  const attempt = new Attempt(account);
  const options = { serverUrl, resourceMetadataUrl, scope, fetchFn: tap.around(protection.fetch) };
  await auth(attempt, { ...options, forceReauthorization: steppingUp });
  const page = attempt.signInPage;
  if (!page) return;
  if (!/^https?:$/.test(page.protocol)) throw remoteProblem((text) => text.signIn.notHttp(clip(page.href)));

  async function redeem(answer: URLSearchParams): Promise<void> {
    if (answer.get('state') !== attempt.state()) throw remoteProblem((text) => text.signIn.wrongState);
    const iss = answer.get('iss') ?? undefined;
    const metadata = attempt.discoveryState()?.authorizationServerMetadata;
    // Before any error in the answer is believed: it may be an impostor's.
    validateAuthorizationResponseIssuer({
      iss,
      expectedIssuer: metadata?.issuer,
      issParameterSupported: metadata?.authorization_response_iss_parameter_supported === true,
    });
    const code = answer.get('code');
    if (!code) throw remoteProblem((text) => text.signIn.denied(clip(answer.get('error') ?? '')));
    await auth(attempt, { ...options, authorizationCode: code, iss });
  }

  onSignInNeeded({
    page,
    async complete(visit) {
      const cameBack = tap.visit(page);
      const returnedTo = await visit(page);
      cameBack(returnedTo);
      await redeem(returnedTo.searchParams).catch(explain);
    },
  });
  throw remoteProblem((text) =>
    steppingUp ? text.signIn.needsMore(clip(wanted ?? '')) : text.signIn.needed,
  );
}

/**
 * Adds the bearer token to each request, and answers a challenge. A refused request goes again only after a
 * refresh. One that needs the user fails, since by the time they have signed in they may no longer want it.
 */
export function protect(send: FetchLike, protection: Protection): FetchLike {
  const { grants } = protection.account;
  let authorizing: Promise<void> | undefined;

  const sendWith: (token: string | undefined) => FetchLike = (token) => (url, init) => {
    const headers = new Headers(init?.headers);
    if (token) {
      registerSecret(token);
      headers.set('authorization', `Bearer ${token}`);
    }
    return send(url, { ...init, headers });
  };
  const lacksScope = (response: Response): boolean => {
    const { error, scope } = extractWWWAuthenticateParams(response);
    const held = grants().tokens?.scope;
    return error === 'insufficient_scope' && isStrictScopeSuperset(computeScopeUnion(held, scope), held);
  };

  return async (url, init) => {
    const token = grants().tokens?.access_token;
    const response = await sendWith(token)(url, init);
    if (response.status !== 401 && !(response.status === 403 && lacksScope(response))) return response;
    await response.text().catch(() => '');
    // Another request may have had the token renewed meanwhile.
    if (grants().tokens?.access_token === token) {
      authorizing ??= authorize(protection, response).finally(() => (authorizing = undefined));
      await authorizing.catch(explain);
    }
    return sendWith(grants().tokens?.access_token)(url, init);
  };
}
