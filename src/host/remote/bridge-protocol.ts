/**
 * What the page and the `mcp-glassbox` command say to each other, over one WebSocket per job.
 * The page can only name a server: no message carries a command.
 */

/** Served beside the app, so that a link never chooses the address that the page contacts. */
export const BRIDGE_FILE = 'bridge.json';

export type BridgeJob = 'servers' | 'run' | 'relay';

/** The page sends this for each frame that it has dealt with. Without it, the bridge stops reading. */
export const ACKNOWLEDGEMENT = '';

export interface BridgedServer {
  name: string;
  /** The command line, for a program. */
  command?: string;
  /** The address, for a relayed server. */
  url?: string;
}

export type ServersFrame = { type: 'servers'; servers: BridgedServer[] } | { type: 'changed'; name: string };

/** Why a program could not be started. `subject` is the command, folder, variable or system error. */
export interface StartFault {
  reason: 'command' | 'folder' | 'variable' | 'system';
  subject: string;
}

/** The other way, each frame is text for stdin. */
export type RunFrame =
  | { type: 'stdout' | 'stderr'; text: string }
  | { type: 'exit'; code: number | null; signal: string | null }
  | { type: 'fault'; fault: StartFault };

export interface RelayRequest {
  url: string;
  method: string;
  headers: [string, string][];
  body?: string;
}

/** Binary frames with the body follow the head. */
export type RelayFrame =
  | { type: 'head'; status: number; headers: [string, string][] }
  | { type: 'end' }
  | { type: 'error'; message: string };
