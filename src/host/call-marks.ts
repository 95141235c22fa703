import { dig, isObject } from '@/wire/json';

/** Ties a call to its messages in the trace. */
export interface CallMark {
  /** The id of the model's `tool_use` that asked for the call. */
  cause?: string;
  /** Told the trace index of each request sent for the call; `input_required` makes several. */
  onSent?: (index: number) => void;
}

// The SDK passes no data of ours to the transport, but the arguments object arrives there as itself.
const marks = new WeakMap<object, CallMark>();

export function withMark(args: Record<string, unknown> | undefined, mark: CallMark): Record<string, unknown> {
  const marked = { ...args };
  marks.set(marked, mark);
  return marked;
}

export function markOf(message: unknown): CallMark | undefined {
  const args = dig(message, 'params', 'arguments');
  return isObject(args) ? marks.get(args) : undefined;
}
