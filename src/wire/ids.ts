/** `crypto.randomUUID` is missing on plain-HTTP addresses, which classrooms use. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
