/** The address if it is http(s), mailto or a page of this app, and otherwise nothing. */
export function safeHref(address: string | undefined): string | undefined {
  return address !== undefined && /^(https?:\/\/|mailto:|#\/)/i.test(address) ? address : undefined;
}
