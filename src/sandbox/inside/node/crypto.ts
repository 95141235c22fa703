import { Buffer } from 'node:buffer';
import { hmac } from '@noble/hashes/hmac.js';
import { md5, ripemd160, sha1 } from '@noble/hashes/legacy.js';
import { pbkdf2 } from '@noble/hashes/pbkdf2.js';
import { sha224, sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import { sha3_256, sha3_384, sha3_512 } from '@noble/hashes/sha3.js';
import type { CHash } from '@noble/hashes/utils.js';

type Data = string | ArrayBufferView;

const HASHES = new Map<string, CHash>(
  Object.entries({
    md5,
    ripemd160,
    sha1,
    sha224,
    sha256,
    sha384,
    sha512,
    'sha3-256': sha3_256,
    'sha3-384': sha3_384,
    'sha3-512': sha3_512,
  }),
);
const RANDOM_BYTES_PER_CALL = 65_536;

function hashNamed(name: string): CHash {
  const hash = HASHES.get(name.toLowerCase().replace(/^sha-/, 'sha'));
  if (!hash) throw new Error('Digest method not supported');
  return hash;
}

function bytesOf(data: Data, encoding?: BufferEncoding): Uint8Array {
  return typeof data === 'string'
    ? Buffer.from(data, encoding)
    : new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

class Hash {
  readonly #state: { update(bytes: Uint8Array): unknown; digest(): Uint8Array };

  constructor(state: { update(bytes: Uint8Array): unknown; digest(): Uint8Array }) {
    this.#state = state;
  }

  update(data: Data, encoding?: BufferEncoding): this {
    this.#state.update(bytesOf(data, encoding));
    return this;
  }

  digest(encoding?: BufferEncoding): Buffer | string {
    const digest = Buffer.from(this.#state.digest());
    return encoding ? digest.toString(encoding) : digest;
  }
}

const createHash = (name: string): Hash => new Hash(hashNamed(name).create());

function randomFillSync<View extends ArrayBufferView>(view: View): View {
  const bytes = bytesOf(view) as Uint8Array<ArrayBuffer>;
  for (let start = 0; start < bytes.length; start += RANDOM_BYTES_PER_CALL) {
    crypto.getRandomValues(bytes.subarray(start, start + RANDOM_BYTES_PER_CALL));
  }
  return view;
}

function randomBytes(size: number, callback?: (error: null, bytes: Buffer) => void): Buffer {
  const bytes = randomFillSync(Buffer.alloc(size));
  if (callback) setImmediate(callback, null, bytes);
  return bytes;
}

function randomInt(first: number, second?: number): number {
  const [min, max] = second === undefined ? [0, first] : [first, second];
  const range = max - min;
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || range <= 0 || range >= 2 ** 48) {
    throw new RangeError('The value of "max" is out of range.');
  }
  for (;;) {
    const drawn = randomBytes(6).readUIntBE(0, 6);
    // Draws from the last, partial stretch would favour small values.
    if (drawn < 2 ** 48 - (2 ** 48 % range)) return min + (drawn % range);
  }
}

function timingSafeEqual(first: ArrayBufferView, second: ArrayBufferView): boolean {
  if (first.byteLength !== second.byteLength)
    throw new RangeError('Input buffers must have the same byte length');
  const other = bytesOf(second);
  return bytesOf(first).reduce((difference, byte, index) => difference | (byte ^ other[index]!), 0) === 0;
}

export default {
  createHash,
  createHmac: (name: string, key: Data) => new Hash(hmac.create(hashNamed(name), bytesOf(key))),
  hash: (name: string, data: Data, encoding: BufferEncoding | 'buffer' = 'hex') =>
    createHash(name)
      .update(data)
      .digest(encoding === 'buffer' ? undefined : encoding),
  getHashes: () => [...HASHES.keys()],
  pbkdf2Sync: (password: Data, salt: Data, c: number, dkLen: number, name: string) =>
    Buffer.from(pbkdf2(hashNamed(name), bytesOf(password), bytesOf(salt), { c, dkLen })),
  randomBytes,
  randomFillSync,
  randomInt,
  randomUUID: () => crypto.randomUUID(),
  getRandomValues: randomFillSync,
  timingSafeEqual,
  webcrypto: crypto,
  subtle: crypto.subtle,
};
