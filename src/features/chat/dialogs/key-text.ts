/** A key without the spaces, invisible characters and quotes that come along when it is copied. */
export function cleanKey(pasted: string): string {
  return pasted
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^["'“‘]|["'”’]$/g, '');
}

/** Anything else cannot go in an HTTP header, and the failure would look like being offline. */
export function fitsHeader(key: string): boolean {
  return /^[!-~]*$/.test(key);
}
