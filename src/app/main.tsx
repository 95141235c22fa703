import '@/ui/theme.css';
import { createRoot } from 'react-dom/client';
import { eraseWithOtherTabs } from '@/state/erase';
import { loadLanguage } from '@/state/language';
import { prepareOffline } from '@/state/offline';
import { usePreferences } from '@/state/preferences';
import { App } from './App';

function applyTheme(): void {
  document.documentElement.dataset.theme = usePreferences.getState().theme;
}

// zod reads this as it loads. Left alone it probes for `eval`, which the page's CSP reports as a violation.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

applyTheme();
eraseWithOtherTabs();
usePreferences.subscribe(applyTheme);
void loadLanguage(usePreferences.getState().language).then(() => {
  createRoot(document.getElementById('root') as HTMLElement).render(<App />);
  if (import.meta.env.PROD) prepareOffline();
});
