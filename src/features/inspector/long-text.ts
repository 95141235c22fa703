import { loadFindingText, loadNoteText } from '@/i18n/protocol';
import { loadToolText } from '@/i18n/wire-tools';
import { lazyText } from '@/state/lazy-text';

export const useToolText = lazyText(loadToolText);
export const useDetailText = lazyText(async (language) => {
  const [words, notes, findings] = await Promise.all([
    loadToolText(language),
    loadNoteText(language),
    loadFindingText(language),
  ]);
  return { words, notes, findings };
});
