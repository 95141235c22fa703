import type * as util from 'node:util';
import { PARTS } from '../../parts';
import { requireLibrary } from '../libraries';

/** memfs has a formatter of its own for a wrong argument. Node's is at hand, and is the one to match. */
export function inspect(value: unknown, depth = 2): string {
  return requireLibrary<{ default: typeof util }>(PARTS.inspect).default.inspect(value, { depth });
}
