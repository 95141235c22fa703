import '@/ui/theme.css';
// In the first style sheet, so that drawing a lab waits for no second one.
import '@/views/sequence/sequence.css';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { warmUp } from '@/sandbox/warm-up';
import { eraseWithOtherTabs } from '@/state/erase';
import { loadLanguage } from '@/state/language';
import { prepareOffline } from '@/state/offline';
import { usePreferences } from '@/state/preferences';
import { App, loadFirstPage } from './App';
import { followCommandLink } from './command-link';

function applyTheme(): void {
  document.documentElement.dataset.theme = usePreferences.getState().theme;
}

// zod reads this as it loads. Left alone it probes for `eval`, which the page's CSP reports as a violation.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

applyTheme();
usePreferences.subscribe(applyTheme);
eraseWithOtherTabs();
const command = followCommandLink();
// Ahead of the router's listener, which then sees the playground's address.
addEventListener('hashchange', () => void followCommandLink());
// A failure to load shows when the page is drawn.
const page = loadFirstPage().catch(() => undefined);
void Promise.all([loadLanguage(usePreferences.getState().language), page, command]).then(() => {
  // At once, since a scheduled render would queue behind the sandbox's start.
  flushSync(() => createRoot(document.getElementById('root') as HTMLElement).render(<App />));
  if (import.meta.env.PROD) prepareOffline();
  // The first server starts on another thread. Any sooner, it would hold up the first paint on two cores.
  if (!command) setTimeout(warmUp);
});
