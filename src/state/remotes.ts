import { createStore, useStore } from 'zustand';
import type { Bridge } from '@/host/remote/bridge';
import type { BridgedServer } from '@/host/remote/bridge-protocol';
import type { SignInRequest } from '@/host/remote/sign-in';
import { perLab, useLab } from './lab';

export const SAVED_REMOTES = 'remote.';

/** A server at an address that the user gave. */
export interface WebServer {
  id: string;
  name: string;
  url: string;
  headers: Record<string, string>;
  clientId: string;
  clientSecret: string;
  /** Its credentials outlast the tab. */
  remember: boolean;
}

/** A server that the `mcp-glassbox` command starts or relays. */
export interface CommandServer extends BridgedServer {
  id: string;
  /** What the command calls it. `name` differs where a project has that name. */
  target: string;
  bridge: Bridge;
}

export type Remote = WebServer | CommandServer;

interface RemotesState {
  /** The servers outside the page, by id. They have no project. */
  remotes: Record<string, Remote>;
  /** By server id, also of a protected server in the page. */
  signIns: Record<string, SignInRequest | undefined>;
}

export const remotesOf = perLab(() => createStore<RemotesState>(() => ({ remotes: {}, signIns: {} })));

export function useRemote(id: string | undefined): Remote | undefined {
  return useStore(remotesOf(useLab()), ({ remotes }) => (id === undefined ? undefined : remotes[id]));
}
