import type { TraceEvent } from './events';
import { dig, isObject, tryParse } from './json';
import { readAnswer, readAsk } from './model-body';
import { envelopeOf } from './partial';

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
  /** The index of the request that began what this is part of: its progress, cancellation, retry or reply. */
  thread?: number;
  /** The ids of the tool calls that a model's reply asks for, or that a request to it answers. */
  readonly toolUses?: readonly string[];
  /** A result that reports the failure of a tool. */
  readonly toolError?: boolean;
}

export function bodyOf({ event }: Pick<Entry, 'event'>): unknown {
  const body = tryParse(event.raw);
  return body === undefined && event.kind === 'mcp' && event.partial ? envelopeOf(event.raw) : body;
}

/** The name of the server that an event belongs to. The model's events have none. */
export function laneOf(event: TraceEvent): string | undefined {
  return event.kind === 'model' || event.byHost ? undefined : (event.server ?? event.connection);
}

export function toEntry(index: number, event: TraceEvent, body: unknown): Entry {
  switch (event.kind) {
    case 'mcp':
      return {
        index,
        event,
        role: messageRole(body),
        method: methodOf(body),
        id: dig(body, 'id'),
        toolError: dig(body, 'result', 'isError') === true,
        partner: undefined,
        thread: undefined,
      };
    case 'model':
      if (event.from === 'host') return { index, event, role: 'request', toolUses: readAsk(body).answered };
      if (dig(body, 'error') != null) return { index, event, role: 'error' };
      return { index, event, role: 'result', toolUses: readAnswer(body).calls.map(({ id }) => id) };
    case 'http':
      if (event.status === undefined) return { index, event, role: 'request' };
      return { index, event, role: event.status === 0 || event.status >= 400 ? 'error' : 'result' };
    default:
      return { index, event, role: 'note' };
  }
}

/** Whether it is, or reports, something that went wrong. */
export function isFailure({ event, role, toolError }: Entry): boolean {
  if (event.kind === 'process') return event.state === 'exited' && event.exitCode !== 0;
  return role === 'error' || role === 'invalid' || toolError === true;
}

/** How long a reply took, in milliseconds. A file without times has no durations. */
export function durationOf(entry: Entry, entries: readonly Entry[]): number | undefined {
  const request = entry.role === 'request' ? undefined : entries[entry.partner ?? -1];
  if (!request || entry.event.time === 0) return undefined;
  return Math.max(0, entry.event.time - request.event.time);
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
