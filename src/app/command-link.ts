import { notifyError } from '@/state/notices';

const HEAD_START_MS = 300;

/**
 * Follows the link that the `mcp-glassbox` command prints, if that is the address. Its token leaves the history.
 * Settles once the command's servers have had a head start, so that they boot while the page is drawn.
 */
export function followCommandLink(): Promise<unknown> | undefined {
  const token = /^#\/local\/([^/]+)\/?$/.exec(location.hash)?.[1];
  if (token === undefined) return undefined;
  history.replaceState(null, '', '#/play');
  // Fetched side by side, where each would otherwise wait for the one before. A failure shows when it is needed.
  Promise.all([import('@/state/remote-actions'), import('@/state/run-remote')]).catch(() => {});
  return Promise.race([
    import('@/state/open-playground').then(({ openPlayground }) => openPlayground(token)).catch(notifyError),
    new Promise((resolve) => setTimeout(resolve, HEAD_START_MS)),
  ]);
}
