import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as z from 'zod';
import { findBridge, openJob, type Bridge } from '@/host/remote/bridge';
import type { BridgedServer, ServersFrame } from '@/host/remote/bridge-protocol';
import { remotePhrase } from '@/i18n/remote';
import { randomId } from '@/wire/ids';
import { focusOf } from './focus';
import type { Lab } from './lab';
import { notify, notifyUndoable } from './notices';
import { freeName, projectsOf } from './projects';
import { remotesOf, SAVED_REMOTES, type Remote, type WebServer } from './remotes';
import { keepSecret, readSecret, secretNames } from './secret-storage';
import { serversOf } from './servers';
import { grantsOf, keepGrants } from './sign-ins';

const WEB = `${SAVED_REMOTES}web.`;
const CREDENTIALS = 'credentials.';
const BRIDGE = `${SAVED_REMOTES}bridge`;

const entrySchema = z.object({ id: z.string(), name: z.string(), url: z.url(), clientId: z.string() });
const credentialsSchema = z.object({
  headers: z.record(z.string(), z.string()),
  clientSecret: z.string(),
  remember: z.boolean(),
});

function put(lab: Lab, id: string, remote: Remote | undefined): void {
  const remotes = { ...remotesOf(lab).getState().remotes };
  if (remote) remotes[id] = remote;
  else delete remotes[id];
  remotesOf(lab).setState({ remotes });
}

function nameFor(lab: Lab, id: string, wanted: string): string {
  const { projects } = projectsOf(lab).getState();
  const all = [
    ...lab.originals,
    ...Object.values(projects),
    ...Object.values(remotesOf(lab).getState().remotes),
  ];
  return freeName(
    wanted,
    all.filter((other) => other.id !== id),
  );
}

function show(lab: Lab, id: string): void {
  focusOf(lab).getState().selectProject(id);
  focusOf(lab).getState().showPane('explore');
}

function keep(lab: Lab, server: WebServer): void {
  const { id, name, url, clientId, headers, clientSecret, remember } = server;
  put(lab, id, server);
  // A query is where some servers take their key, so such an address is kept as a credential is.
  keepSecret(WEB + id, { id, name, url, clientId }, remember || !new URL(url).search);
  keepSecret(CREDENTIALS + id, { headers, clientSecret, remember }, remember);
}

function forget(lab: Lab, id: string): void {
  serversOf(lab).getState().stop(id);
  keepGrants(lab, id, undefined);
  for (const kind of [WEB, CREDENTIALS]) keepSecret(kind + id, undefined);
  put(lab, id, undefined);
}

/** Adds a server, or replaces `earlier`, and connects to it. */
export function connectTo(lab: Lab, wanted: Omit<WebServer, 'id'>, earlier?: WebServer): void {
  // Tokens and approvals go by the id, and must not pass to another address or client.
  const isSame =
    earlier?.url === wanted.url &&
    earlier.clientId === wanted.clientId &&
    earlier.clientSecret === wanted.clientSecret;
  if (earlier && !isSame) forget(lab, earlier.id);
  const id = isSame ? earlier.id : `web-${randomId()}`;
  keep(lab, { ...wanted, id, name: nameFor(lab, id, wanted.name) });
  keepGrants(lab, id, grantsOf(lab, id));
  show(lab, id);
  void serversOf(lab).getState().start(id);
}

export function removeServer(lab: Lab, server: WebServer): void {
  forget(lab, server.id);
  focusOf(lab).setState({ projectId: lab.autostart[0] });
  notifyUndoable(
    remotePhrase((text) => text.pane.removed(server.name)),
    () => keep(lab, server),
  );
}

function addBridged(lab: Lab, bridge: Bridge, server: BridgedServer): string {
  // The same in the next visit, so that approvals hold; a hash, since a command line may hold a key.
  const id = `local-${bytesToHex(sha256(utf8ToBytes(JSON.stringify(server)))).slice(0, 16)}`;
  put(lab, id, { ...server, id, name: nameFor(lab, id, server.name), target: server.name, bridge });
  return id;
}

/** Lists and starts the servers of the command that serves this page, and restarts them when it says so. */
async function joinBridge(lab: Lab, token: string): Promise<boolean> {
  // The token of an earlier link is of no more use.
  keepSecret(BRIDGE, undefined);
  const [bridge] = await Promise.all([findBridge(token), projectsOf(lab).getState().restored]);
  const { start } = serversOf(lab).getState();
  let ids: Map<string, string> | undefined;
  let settle: (hasJoined: boolean) => void;
  const joined = new Promise<boolean>((resolve) => (settle = resolve));
  const socket = openJob<ServersFrame>(bridge, 'servers', '', {
    frame(frame) {
      if (frame.type === 'changed') {
        const id = ids?.get(frame.name) ?? '';
        const status = serversOf(lab).getState().servers[id]?.status;
        if (status && status !== 'stopped') void start(id);
        return;
      }
      keepSecret(BRIDGE, token);
      ids = new Map(frame.servers.map((server) => [server.name, addBridged(lab, bridge, server)]));
      const [first] = ids.values();
      if (first) show(lab, first);
      for (const id of ids.values()) void start(id);
      // By then the programs have been asked for, and boot while the page is drawn.
      const done = (): void => settle(true);
      import('./run-remote').then(done, done);
    },
    lost() {
      settle(false);
      keepSecret(BRIDGE, undefined);
      const message = remotePhrase((text) => (ids ? text.bridge.lost : text.bridge.refused));
      notify({ id: BRIDGE, tone: 'warning', message });
    },
  });
  lab.closed.addEventListener('abort', socket.close);
  return joined;
}

/** Lists the saved addresses without contacting them. Tells whether it joined a command: the link's, or this tab's. */
export async function restoreRemotes(lab: Lab, linkToken?: string): Promise<boolean> {
  for (const name of secretNames(WEB)) {
    const entry = readSecret(name, entrySchema);
    const credentials = entry && readSecret(CREDENTIALS + entry.id, credentialsSchema);
    if (entry)
      put(lab, entry.id, { headers: {}, clientSecret: '', remember: false, ...entry, ...credentials });
  }
  if (linkToken !== undefined) return joinBridge(lab, linkToken);
  const token = readSecret(BRIDGE, z.string());
  return token !== undefined && joinBridge(lab, token).catch(() => false);
}
