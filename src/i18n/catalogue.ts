export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** English sets the shape, so a string missing from Chinese is a type error. */
export type Catalogue = typeof import('./en');

/** A message not yet put into a language, so that one made earlier follows the language switch. */
export type Phrase = (text: Catalogue) => string;

/** Content written once per language. */
export type Localized<T = string> = Record<Language, T>;

export function loadCatalogue(language: Language): Promise<Catalogue> {
  return language === 'zh' ? import('./zh') : import('./en');
}

export function preferredLanguage(browserLanguages: readonly string[]): Language {
  const primaryTags = browserLanguages.map((tag) => tag.toLowerCase().split('-')[0]);
  return primaryTags.find((tag): tag is Language => tag === 'en' || tag === 'zh') ?? 'en';
}
