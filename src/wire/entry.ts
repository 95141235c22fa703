import type { TraceEvent } from './events';
import { dig, isObject, tryParse } from './json';

export type Role = 'request' | 'notification' | 'result' | 'error' | 'invalid' | 'note';

/** An event with the little that is known of it at a glance. The parsed message is not kept: see `bodyOf`. */
export interface Entry {
  readonly index: number;
  readonly event: TraceEvent;
  readonly role: Role;
  /** A reply takes the method of its request. */
  method?: string;
  /** The JSON-RPC id, of whatever type it was sent as. */
  readonly id?: unknown;
  /** The index of this request's reply, or of this reply's request. */
  partner?: number;
}

export function bodyOf(entry: Entry): unknown {
  return tryParse(entry.event.raw);
}

/** The name of the server that an event belongs to. The model's events have none. */
export function laneOf(event: TraceEvent): string | undefined {
  return event.kind === 'model' ? undefined : (event.server ?? event.connection);
}

export function toEntry(index: number, event: TraceEvent, body: unknown): Entry {
  switch (event.kind) {
    case 'mcp':
      return { index, event, role: messageRole(body), method: methodOf(body), id: dig(body, 'id') };
    case 'model':
      if (event.from === 'host') return { index, event, role: 'request' };
      return { index, event, role: dig(body, 'error') === undefined ? 'result' : 'error' };
    case 'http':
      if (event.status === undefined) return { index, event, role: 'request' };
      return { index, event, role: event.status === 0 || event.status >= 400 ? 'error' : 'result' };
    default:
      return { index, event, role: 'note' };
  }
}

function methodOf(body: unknown): string | undefined {
  return isObject(body) && typeof body.method === 'string' ? body.method : undefined;
}

function messageRole(body: unknown): Role {
  if (!isObject(body)) return 'invalid';
  if (typeof body.method === 'string') return 'id' in body ? 'request' : 'notification';
  if ('error' in body) return 'error';
  return 'result' in body ? 'result' : 'invalid';
}
