import { loadBook } from '@/course/reference';
import { loadNoteText, loadReferenceText } from '@/i18n/on-demand';
import { lazyText } from './lazy-text';

export const useGlossary = lazyText((language) => loadBook('glossary', language));

export const useReference = lazyText(async (language) => {
  const [words, { methods }, glossary, troubleshooting] = await Promise.all([
    loadReferenceText(language),
    loadNoteText(language),
    loadBook('glossary', language),
    loadBook('troubleshooting', language),
  ]);
  return { words, methods, glossary, troubleshooting };
});
