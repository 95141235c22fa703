import type * as Streams from 'node:stream';
import { requireLibrary } from '../libraries';

type Kind = 'Readable' | 'Writable';

const realClass = (kind: Kind): (typeof Streams)[Kind] => requireLibrary<typeof Streams>('node:stream')[kind];

/** memfs extends the stream classes as it loads. It extends these, which join the real ones when a stream is made. */
function standIn(kind: Kind): (options: unknown) => void {
  return function Stream(this: object, options): void {
    Object.setPrototypeOf(Stream.prototype, realClass(kind).prototype);
    Reflect.apply(realClass(kind), this, [options]);
  };
}

export const Readable = standIn('Readable');
export const Writable = standIn('Writable');

// memfs copies this one method before any stream exists.
Object.assign(Writable.prototype, {
  end(this: object, ...args: unknown[]): unknown {
    return Reflect.apply(Reflect.get(realClass('Writable').prototype, 'end'), this, args);
  },
});
