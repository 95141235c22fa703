import { use, useDeferredValue } from 'react';
import type { Language } from '@/i18n/catalogue';
import { useLanguage } from '@/state/language';
import { shownAtOnce } from '@/ui/lazy';

/** A hook for a catalogue that loads on demand. It suspends once, and keeps the old language while another loads. */
export function lazyText<Text>(load: (language: Language) => Promise<Text>): () => Text {
  const loading: Partial<Record<Language, Promise<Text>>> = {};
  return function useLazyText() {
    const language = useDeferredValue(useLanguage());
    return use((loading[language] ??= shownAtOnce(load(language))));
  };
}
