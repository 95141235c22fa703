import type {
  OAuthClientInformationMixed,
  OAuthClientMetadata,
  OAuthClientProvider,
  OAuthDiscoveryState,
  OAuthTokens,
} from '@modelcontextprotocol/client';
import { randomId } from '@/wire/ids';

/** What one server's sign-in has yielded. The SDK stamps each part with its issuer, and shows it to no other. */
export interface Grants {
  client?: OAuthClientInformationMixed;
  tokens?: OAuthTokens;
}

export interface Account {
  /** Where the authorization server sends the user back to. */
  redirectUrl: string;
  /** An id that was registered beforehand, or the https address of a Client ID Metadata Document. */
  clientId?: string;
  clientSecret?: string;
  grants: () => Grants;
  keep: (grants: Grants) => void;
}

/** The SDK's view of an account, for one attempt to sign in. A second attempt cannot disturb the first. */
export class Attempt implements OAuthClientProvider {
  readonly redirectUrl: string;
  readonly clientMetadata: OAuthClientMetadata;
  readonly clientMetadataUrl: string | undefined;
  readonly sdkLogger = {};
  /** Set if the user has to visit the authorization server. */
  signInPage: URL | undefined;
  readonly #account: Account;
  readonly #state = randomId() + randomId() + randomId();
  #verifier = '';
  #discovery: OAuthDiscoveryState | undefined;

  constructor(account: Account) {
    const { redirectUrl, clientId, clientSecret } = account;
    this.#account = account;
    this.redirectUrl = redirectUrl;
    this.clientMetadataUrl = !clientSecret && clientId?.startsWith('https://') ? clientId : undefined;
    this.clientMetadata = {
      client_name: 'MCP Glassbox',
      redirect_uris: [redirectUrl],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    };
  }

  state(): string {
    return this.#state;
  }

  clientInformation(): OAuthClientInformationMixed | undefined {
    const { clientId, clientSecret, grants } = this.#account;
    const given = clientId && !this.clientMetadataUrl;
    return (
      grants().client ??
      (given ? { client_id: clientId, client_secret: clientSecret || undefined } : undefined)
    );
  }

  saveClientInformation(client: OAuthClientInformationMixed): void {
    this.#change({ client });
  }

  tokens(): OAuthTokens | undefined {
    return this.#account.grants().tokens;
  }

  saveTokens(tokens: OAuthTokens): void {
    // A reply without a scope grants the one that was asked for.
    const scope = tokens.scope ?? this.signInPage?.searchParams.get('scope') ?? this.tokens()?.scope;
    this.#change({ tokens: { ...tokens, scope } });
  }

  invalidateCredentials(what: 'all' | 'client' | 'tokens' | 'verifier' | 'discovery'): void {
    if (what === 'all' || what === 'tokens') this.#change({ tokens: undefined });
    // An id that the user gave stays bound to the issuer that it was first used with.
    if ((what === 'all' || what === 'client') && !this.#account.clientId) this.#change({ client: undefined });
  }

  redirectToAuthorization(url: URL): void {
    this.signInPage = url;
  }

  saveCodeVerifier(verifier: string): void {
    this.#verifier = verifier;
  }

  codeVerifier(): string {
    return this.#verifier;
  }

  saveDiscoveryState(discovery: OAuthDiscoveryState): void {
    this.#discovery = discovery;
  }

  discoveryState(): OAuthDiscoveryState | undefined {
    return this.#discovery;
  }

  #change(change: Grants): void {
    this.#account.keep({ ...this.#account.grants(), ...change });
  }
}
