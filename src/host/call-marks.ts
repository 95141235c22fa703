import type { JSONRPCMessage } from '@modelcontextprotocol/client';
import { dig } from '@/wire/json';
import type { Crossing, Tap } from './tap';

/** Ties a call to its messages in the trace. */
export interface CallMark {
  /** The id of the model's `tool_use` that asked for the call. */
  cause?: string;
  /** Told the trace index of each request sent for the call; `input_required` makes several. */
  onSent?: (index: number) => void;
}

// The SDK passes no data of ours to the transport, but it copies a symbol with the params, and JSON omits it.
const MARK = Symbol('mark');
const expected = new WeakMap<Tap, Map<unknown, CallMark>>();

export function withMark<Params extends object>(params: Params, mark: CallMark): Params {
  return { ...params, [MARK]: mark };
}

/** Keeps a request's mark until its text reaches the tap. */
export function expectMark(tap: Tap, message: JSONRPCMessage): void {
  const mark = (dig(message, 'params') as { [MARK]?: CallMark } | undefined)?.[MARK];
  if (mark)
    expected.set(tap, (expected.get(tap) ?? new Map<unknown, CallMark>()).set(dig(message, 'id'), mark));
}

/** What a message of the client's adds to its crossing. */
export function takeMark(tap: Tap, message: unknown): Pick<Crossing, 'cause' | 'onRecorded'> {
  const id = dig(message, 'id');
  const mark = dig(message, 'method') === undefined ? undefined : expected.get(tap)?.get(id);
  if (!mark) return {};
  expected.get(tap)?.delete(id);
  return { cause: mark.cause, onRecorded: (entry) => entry && mark.onSent?.(entry.index) };
}
