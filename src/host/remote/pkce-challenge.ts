/**
 * Takes the place of the SDK's `pkce-challenge` in the build. That needs `crypto.subtle`, which a classroom's
 * plain-HTTP address lacks, and the lesson on authorization has to work there.
 */
export default async function pkceChallenge(): Promise<{ code_verifier: string; code_challenge: string }> {
  const { sha256 } = await import('@noble/hashes/sha2.js');
  const inBase64Url = (bytes: Uint8Array): string =>
    btoa(String.fromCharCode(...bytes))
      .replaceAll('+', '-')
      .replaceAll('/', '_')
      .replaceAll('=', '');
  const verifier = inBase64Url(crypto.getRandomValues(new Uint8Array(32)));
  return { code_verifier: verifier, code_challenge: inBase64Url(sha256(new TextEncoder().encode(verifier))) };
}
