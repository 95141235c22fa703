import { useMemo, useSyncExternalStore } from 'react';

export function useMediaQuery(query: string): boolean {
  const [list, subscribe] = useMemo(() => {
    const media = matchMedia(query);
    const listen = (onChange: () => void): (() => void) => {
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    };
    return [media, listen] as const;
  }, [query]);
  return useSyncExternalStore(subscribe, () => list.matches);
}
