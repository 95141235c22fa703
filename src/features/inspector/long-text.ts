import { use, useDeferredValue } from 'react';
import type { Language } from '@/i18n/catalogue';
import { loadFindingText, loadNoteText } from '@/i18n/protocol';
import { loadToolText } from '@/i18n/wire-tools';
import { useLanguage } from '@/state/language';

/** A hook for a catalogue that loads on demand. It suspends once, and keeps the old language while another loads. */
function hookFor<Text>(load: (language: Language) => Promise<Text>): () => Text {
  const loading: Partial<Record<Language, Promise<Text>>> = {};
  return function useLongText() {
    const language = useDeferredValue(useLanguage());
    return use((loading[language] ??= load(language)));
  };
}

export const useToolText = hookFor(loadToolText);
export const useDetailText = hookFor(async (language) => {
  const [words, notes, findings] = await Promise.all([
    loadToolText(language),
    loadNoteText(language),
    loadFindingText(language),
  ]);
  return { words, notes, findings };
});
