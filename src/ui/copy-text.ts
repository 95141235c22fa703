/** Through a library, because `navigator.clipboard` is missing on a classroom's plain-HTTP address. */
export async function copyText(text: string): Promise<boolean> {
  const { default: copy } = await import('copy-to-clipboard');
  return copy(text);
}
