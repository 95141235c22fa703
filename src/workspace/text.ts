import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';

/** The text in some bytes, without a byte order mark. Undefined if they are not text. */
export function textOf(bytes: Uint8Array, encoding = getBOMEncoding(bytes) ?? 'utf-8'): string | undefined {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}
