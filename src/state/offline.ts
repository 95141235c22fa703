import { create } from 'zustand';
import { notify } from './notices';

type Status = 'fetching' | 'ready' | 'insecure' | 'unavailable';

/** The first answer comes first: the download of everything else waits this long. */
const HEAD_START_MS = 4000;

export const useOffline = create<{ status: Status }>(() => ({
  status: isSecureContext ? 'fetching' : 'insecure',
}));

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('sw.js');
  const announce = (): void => {
    // A new version waits until every tab of the old one has closed, and a class is not told of it.
    if (registration.waiting && registration.active && !location.hash.startsWith('#/present/'))
      notify({ id: 'update', message: (text) => text.app.offline.update });
  };
  const follow = (): void => {
    const worker = registration.installing;
    worker?.addEventListener('statechange', () => {
      announce();
      if (worker.state === 'redundant' && !registration.active)
        useOffline.setState({ status: 'unavailable' });
    });
  };
  const isFirstVisit = !registration.active;
  registration.addEventListener('updatefound', follow);
  follow();
  announce();
  await navigator.serviceWorker.ready;
  useOffline.setState({ status: 'ready' });
  if (isFirstVisit && !location.hash.startsWith('#/present/'))
    notify({ id: 'offline', message: (text) => text.app.offline.ready });
}

/** Has the service worker fetch the whole app. A page inside another site's frame does not. */
export function prepareOffline(): void {
  if (!isSecureContext || top !== self) return;
  setTimeout(
    () => void register().catch(() => useOffline.setState({ status: 'unavailable' })),
    navigator.serviceWorker?.controller ? 0 : HEAD_START_MS,
  );
}
