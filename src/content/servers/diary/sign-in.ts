// A pretend authorization server. The steps are OAuth's own, but it has no accounts, approves
// everybody, and its signing key is on this page. In life this is a separate service: do not write one.
import { createHash, createHmac, randomUUID } from 'node:crypto';
import { OAuthError, OAuthErrorCode, type AuthInfo } from '@modelcontextprotocol/server';

const SIGNING_KEY = 'pretend';
const TOKEN_SECONDS = 3600;

/** What was asked for, by the code that stands for it. A code works once. */
const grants = new Map<string, URLSearchParams>();

// Client ids and tokens carry their own signed facts, so they outlast a restart.
function seal(facts: object) {
  const body = Buffer.from(JSON.stringify(facts)).toString('hex');
  return `${body}.${createHmac('sha256', SIGNING_KEY).update(body).digest('hex').slice(0, 16)}`;
}

function unseal(sealed: string | null) {
  try {
    const facts = JSON.parse(Buffer.from(sealed?.split('.')[0] ?? '', 'hex').toString());
    return seal(facts) === sealed ? facts : undefined;
  } catch {
    return undefined;
  }
}

const refuse = (error: string) => Response.json({ error }, { status: 400 });

async function register(request: Request) {
  const client = (await request.json()) as { redirect_uris: string[] };
  return Response.json({ ...client, client_id: seal(client.redirect_uris) }, { status: 201 });
}

function authorize(request: Request) {
  const asked = new URL(request.url).searchParams;
  const redirect = asked.get('redirect_uri') ?? '';
  if (!unseal(asked.get('client_id'))?.includes(redirect)) return refuse('invalid_client');
  if (asked.get('code_challenge_method') !== 'S256') return refuse('invalid_request');
  const code = randomUUID();
  grants.set(code, asked);
  const answer = new URLSearchParams({ code, state: asked.get('state') ?? '', iss: issuerAt(request) });
  return new Response(null, { status: 302, headers: { location: `${redirect}?${answer}` } });
}

async function issueToken(request: Request) {
  const form = new URLSearchParams(await request.text());
  const asked = grants.get(form.get('code') ?? '');
  grants.delete(form.get('code') ?? '');
  // PKCE: only whoever began the flow knows the text behind the challenge.
  const challenge = createHash('sha256')
    .update(form.get('code_verifier') ?? '')
    .digest('base64url');
  if (!asked || asked.get('code_challenge') !== challenge) return refuse('invalid_grant');
  const scope = asked.get('scope') ?? '';
  const expiresAt = Math.floor(Date.now() / 1000) + TOKEN_SECONDS;
  return Response.json({
    access_token: seal({ scope, resource: asked.get('resource'), expiresAt }),
    token_type: 'Bearer',
    expires_in: TOKEN_SECONDS,
    scope,
  });
}

export function issuerAt(request: Request) {
  return new URL('/sign-in', request.url).href;
}

/** Answers the requests that are meant for the authorization server, and no others. */
export async function answerSignIn(request: Request) {
  const issuer = issuerAt(request);
  switch (new URL(request.url).pathname) {
    case '/.well-known/oauth-authorization-server/sign-in':
      return Response.json({
        issuer,
        registration_endpoint: `${issuer}/register`,
        authorization_endpoint: `${issuer}/authorize`,
        token_endpoint: `${issuer}/token`,
        response_types_supported: ['code'],
        code_challenge_methods_supported: ['S256'],
        token_endpoint_auth_methods_supported: ['none'],
        authorization_response_iss_parameter_supported: true,
      });
    case '/sign-in/register':
      return register(request);
    case '/sign-in/authorize':
      return authorize(request);
    case '/sign-in/token':
      return issueToken(request);
    default:
      return undefined;
  }
}

export const verifier = {
  async verifyAccessToken(token: string): Promise<AuthInfo> {
    const facts = unseal(token);
    if (!facts?.resource) throw new OAuthError(OAuthErrorCode.InvalidToken, 'This token is not ours');
    const { scope, resource, expiresAt } = facts;
    return { token, clientId: 'pretend', scopes: scope.split(' '), resource: new URL(resource), expiresAt };
  },
};
