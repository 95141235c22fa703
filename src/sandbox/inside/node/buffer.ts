import port from 'buffer/index.js';

const { Buffer } = port as unknown as typeof import('node:buffer');
const prototype = Buffer.prototype as Record<string, (this: Buffer, ...args: unknown[]) => unknown>;
const from = Buffer.from.bind(Buffer) as (...args: unknown[]) => Buffer;
const toString = prototype['toString']!;

// The port predates base64url, though its base64 decoder reads both alphabets.
Object.assign(Buffer, {
  from: (value: unknown, encoding: unknown, length: unknown) =>
    from(value, encoding === 'base64url' ? 'base64' : encoding, length),
});
Object.assign(prototype, {
  toString(this: Buffer, ...args: unknown[]): unknown {
    if (args[0] !== 'base64url') return toString.apply(this, args);
    const base64 = toString.call(this, 'base64', ...args.slice(1)) as string;
    return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  },
  // The port searches byte by byte in JavaScript, and the SDKs look for a newline in all that they read.
  indexOf: ((search) =>
    function (this: Buffer, ...args: unknown[]) {
      return args[0] === '\n' && args.length === 1
        ? Uint8Array.prototype.indexOf.call(this, 10)
        : search.apply(this, args);
    })(prototype['indexOf']!),
});

export default { ...port, Blob, File, atob, btoa };
