import { loadFindingText, loadNoteText } from '@/i18n/on-demand';
import { loadToolText } from '@/i18n/on-demand';
import { lazyText } from '@/views/lazy-text';

export const useToolText = lazyText(loadToolText);
export const useDetailText = lazyText(async (language) => {
  const [words, notes, findings] = await Promise.all([
    loadToolText(language),
    loadNoteText(language),
    loadFindingText(language),
  ]);
  return { words, notes, findings };
});
