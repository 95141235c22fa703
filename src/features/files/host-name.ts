/** The host, with its port, in a name or an address as people type or paste one. */
export function hostIn(typed: string): string | undefined {
  const address = typed.includes('://') ? typed : `https://${typed}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) return undefined;
  const { host } = new URL(address);
  return /[*%]/.test(host) ? undefined : host;
}
