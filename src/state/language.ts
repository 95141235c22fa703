import { create } from 'zustand';
import { loadCatalogue, type Catalogue, type Language } from '@/i18n/catalogue';
import { setPreference } from './preferences';

interface LanguageState {
  language: Language;
  text: Catalogue;
}

// Filled by `loadLanguage` before the first render.
const useLanguageState = create(() => ({}) as LanguageState);

export async function loadLanguage(language: Language): Promise<void> {
  useLanguageState.setState({ language, text: await loadCatalogue(language) });
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : 'en';
}

export async function switchLanguage(language: Language): Promise<void> {
  await loadLanguage(language);
  setPreference({ language });
}

export function useText(): Catalogue {
  return useLanguageState((state) => state.text);
}

export function useLanguage(): Language {
  return useLanguageState((state) => state.language);
}

/** For code outside React. */
export function currentLanguage(): LanguageState {
  return useLanguageState.getState();
}
