/** The events of a trace. They are also the lines of a trace file, so a change here is a format change. */

export type Era = 'modern' | 'legacy';

export const PROTOCOL_VERSIONS: Record<Era, string> = { modern: '2026-07-28', legacy: '2025-11-25' };

export type Sender = 'client' | 'server';

interface Recorded {
  /** Milliseconds since the Unix epoch, with a fraction. */
  time: number;
  /** The exact text. */
  raw: string;
}

interface OnConnection {
  /** One run of one server: a restart opens a new connection. */
  connection: string;
  /** The server's name, which labels its lane. Without it, the connection does. */
  server?: string;
  /** A host program's own output or `fetch`, which belongs to no server. */
  byHost?: boolean;
}

/** One line of stdio, or one message of an HTTP body, whether or not it is valid JSON-RPC. */
export interface McpEvent extends Recorded, OnConnection {
  kind: 'mcp';
  from: Sender;
  /** The id of the model's `tool_use` that led to this request. */
  cause?: string;
  /** The `exchange` of the HTTP request that carried it. */
  exchange?: string;
  /** What the user did to it on the wire. */
  touched?: 'composed' | 'edited' | 'dropped' | 'delayed';
  /** The text before the user edited it, or before its id was changed to one that was free. */
  original?: string;
  /** It went by `postMessage` between the host and an MCP App, which stands where a server would. */
  app?: boolean;
  /** The log that it was read from left out a part of it. */
  partial?: boolean;
}

/** A request body for the model, or its whole reply or error. Not MCP. */
export interface ModelEvent extends Recorded {
  kind: 'model';
  from: 'host' | 'model';
  /** Shared by a request and its reply. */
  exchange: string;
  /** A model id, `scripted` or `you`. */
  model: string;
  /** The shape of `raw`. The default is Anthropic's Messages API. */
  api?: 'openai';
}

/** One line that a program wrote for people. Only a host program's stdout is that: a server's is MCP. */
export interface OutputEvent extends Recorded, OnConnection {
  kind: 'stderr' | 'stdout';
}

export type AuthStep = 'resource' | 'issuer' | 'register' | 'authorize' | 'token' | 'refresh';

/** The head of an HTTP request or response. `raw` is the body, unless MCP events of the exchange hold it. */
export interface HttpEvent extends Recorded, OnConnection {
  kind: 'http';
  /** `mcp` carries the protocol; `fetch` is a server's own call to an outside API; `auth` is OAuth. */
  purpose: 'mcp' | 'fetch' | 'auth';
  step?: AuthStep;
  exchange: string;
  method: string;
  url: string;
  /** Present on a response; 0 when the request failed, with the reason in `raw`. */
  status?: number;
  /** Names in lower case. */
  headers: Record<string, string>;
}

/** The start or end of a connection. `raw` is a crash's message, or empty. */
export interface ProcessEvent extends Recorded, OnConnection {
  kind: 'process';
  state: 'started' | 'stopped' | 'exited';
  exitCode?: number;
}

export type TraceEvent = McpEvent | ModelEvent | OutputEvent | HttpEvent | ProcessEvent;

export function now(): number {
  return Math.round((performance.timeOrigin + performance.now()) * 10) / 10;
}
