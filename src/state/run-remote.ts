import type { Connection } from '@/host/connection';
import { relayFetch } from '@/host/remote/bridge';
import { connectLocal } from '@/host/remote/local-server';
import type { Reach } from '@/host/remote/reach';
import { connectWeb } from '@/host/remote/web-server';
import { Tap } from '@/host/tap';
import { registerSecret } from '@/wire/secrets';
import { connectionOptions } from './connection-options';
import type { Remote } from './remotes';
import type { Run } from './server-run';
import { signInOptions } from './sign-ins';

function connect(run: Run, remote: Remote, reach: Reach): Promise<Connection> {
  if ('headers' in remote) {
    // Any header of the user's may be a credential, whatever it is called.
    [...Object.values(remote.headers), remote.clientSecret].forEach(registerSecret);
    return connectWeb(
      { url: new URL(remote.url), headers: remote.headers, ...signInOptions(run, remote) },
      reach,
    );
  }
  const { bridge, target, url } = remote;
  if (url === undefined) return connectLocal(bridge, target, reach);
  return connectWeb(
    { url: new URL(url), headers: {}, relay: relayFetch(bridge, target), ...signInOptions(run, remote) },
    reach,
  );
}

/** Connects to a server outside the page. */
export async function runRemote(run: Run, remote: Remote): Promise<void> {
  const { lab, era, ended, update } = run;
  if (ended.aborted) return;
  const connection = await connect(run, remote, {
    newTap: () => new Tap(lab.trace, remote.name),
    era,
    options: connectionOptions(run, remote.name),
    signal: ended,
    onLost: (message) => update({ status: 'failed', connection: undefined, failure: { message } }),
  });
  update({ status: 'ready', connection, listing: connection.listing, failure: undefined });
}
