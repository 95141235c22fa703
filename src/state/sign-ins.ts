import * as z from 'zod';
import type { Grants } from '@/host/remote/oauth-provider';
import type { SignInOptions, SignInRequest } from '@/host/remote/sign-in';
import { remoteProblem } from '@/i18n/remote';
import { perLab, type Lab } from './lab';
import { remotesOf, type Remote } from './remotes';
import { keepSecret, readSecret } from './secret-storage';
import type { Run } from './server-run';

const grantsSchema = z.object({
  client: z.looseObject({ client_id: z.string() }).optional(),
  tokens: z.looseObject({ access_token: z.string(), token_type: z.string() }).optional(),
});

/** Holds them where storage is refused, and for servers in the page, whose tokens are only pretend. */
const heldOf = perLab(() => new Map<string, Grants>());

/** An id never outlives its server's address, so this binds the grants to that address. */
const secretName = (id: string): string => `grants.${id}`;

export function grantsOf(lab: Lab, id: string): Grants {
  return readSecret(secretName(id), grantsSchema) ?? heldOf(lab).get(id) ?? {};
}

export function keepGrants(lab: Lab, id: string, grants: Grants | undefined): void {
  const remote = remotesOf(lab).getState().remotes[id];
  if (remote || !grants)
    keepSecret(secretName(id), grants, remote && 'remember' in remote && remote.remember);
  if (grants && !readSecret(secretName(id), grantsSchema)) heldOf(lab).set(id, grants);
  else heldOf(lab).delete(id);
}

export function redirectUrl(): string {
  return new URL('signed-in.html', document.baseURI).href;
}

export function setSignIn(lab: Lab, id: string, request: SignInRequest | undefined): void {
  remotesOf(lab).setState(({ signIns }) => ({ signIns: { ...signIns, [id]: request } }));
}

/** Joins a run to its saved grants, and its sign-ins to the user. */
export function signInOptions({ lab, id, ended }: Run, remote?: Remote): SignInOptions {
  ended.addEventListener('abort', () => setSignIn(lab, id, undefined));
  const { clientId, clientSecret } =
    remote && 'clientId' in remote ? remote : { clientId: '', clientSecret: '' };
  return {
    account: {
      redirectUrl: redirectUrl(),
      clientId,
      clientSecret,
      grants: () => grantsOf(lab, id),
      keep: (grants) => keepGrants(lab, id, grants),
    },
    onSignInNeeded(request) {
      if (remote && !isSecureContext) throw remoteProblem((text) => text.signIn.insecure);
      if (!ended.aborted) setSignIn(lab, id, request);
    },
  };
}
