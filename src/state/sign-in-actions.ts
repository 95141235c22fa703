import { phraseOf } from '@/i18n/problem';
import { remotePhrase } from '@/i18n/remote';
import type { Lab } from './lab';
import { notify } from './notices';
import { serverName } from './projects';
import { remotesOf } from './remotes';
import { serversOf } from './servers';
import { grantsOf, keepGrants, setSignIn } from './sign-ins';

/** public/signed-in.html announces on this channel the address that it was opened at. */
const RETURN_CHANNEL = 'mcp-glassbox sign-in';

class Abandoned extends Error {}

/** Opens a sign-in page in a window that cannot reach this one, and waits for the user to be sent back. */
export function visitInWindow(page: URL, signal: AbortSignal): Promise<URL> {
  const channel = new BroadcastChannel(RETURN_CHANNEL);
  open(page, '_blank', 'noopener,noreferrer,popup,width=520,height=720');
  return new Promise<URL>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(new Abandoned()));
    channel.addEventListener('message', ({ data }: MessageEvent<string>) => {
      const returnedTo = new URL(data);
      // Another tab may be signing in too.
      if (returnedTo.searchParams.get('state') === page.searchParams.get('state')) resolve(returnedTo);
    });
  }).finally(() => channel.close());
}

/** Completes a waiting sign-in, and connects if that was what it held up. The user is told how it ended. */
export async function signIn(lab: Lab, id: string, visit: (page: URL) => Promise<URL>): Promise<void> {
  const request = remotesOf(lab).getState().signIns[id];
  if (!request) return;
  try {
    await request.complete(visit);
  } catch (error) {
    if (!(error instanceof Abandoned)) notify({ id, tone: 'error', message: phraseOf(error) });
    return;
  }
  setSignIn(lab, id, undefined);
  const { servers, start } = serversOf(lab).getState();
  if (servers[id]?.status === 'failed') await start(id);
  else notify({ id, message: remotePhrase((text) => text.signIn.done(serverName(lab, id))) });
}

export function signOut(lab: Lab, id: string): void {
  keepGrants(lab, id, { client: grantsOf(lab, id).client });
  serversOf(lab).getState().stop(id);
}
