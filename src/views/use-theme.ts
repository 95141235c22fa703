import { usePreferences } from '@/state/preferences';
import { useMediaQuery } from '@/ui/use-media-query';

/** The theme on screen, for what cannot follow the page's CSS. */
export function useTheme(): 'light' | 'dark' {
  const chosen = usePreferences((preferences) => preferences.theme);
  const system = useMediaQuery('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  return chosen === 'system' ? system : chosen;
}
