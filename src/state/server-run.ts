import type { Connection, LogMessage } from '@/host/connection';
import type { Listing } from '@/host/listing';
import type { Crash } from '@/sandbox/process';
import type { Era } from '@/wire/events';
import type { Lab } from './lab';

export interface ServerState {
  status: 'starting' | 'ready' | 'failed' | 'stopped';
  /** There while it is ready. */
  connection?: Connection;
  /** The last that was read, so that forms stay in place during a restart. */
  listing: Listing;
  failure?: Crash;
  /** The latest log messages of this run. */
  logs?: LogMessage[];
  /** Hosts that it tried to fetch from, and was refused. */
  blockedHosts: string[];
}

/** One run of a server. It reports through `update` until `ended` is aborted, and must stop then. */
export interface Run {
  lab: Lab;
  id: string;
  era: Era;
  ended: AbortSignal;
  update: (change: Partial<ServerState>) => void;
}
