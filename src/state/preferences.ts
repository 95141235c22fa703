import { create } from 'zustand';
import { LANGUAGES, preferredLanguage, type Language } from '@/i18n/catalogue';
import type { Era } from '@/wire/events';
import { dig, tryParse } from '@/wire/json';

const STORAGE_KEY = 'mcp-glassbox.preferences';
const FORMAT_VERSION = 1;

export const THEMES = ['system', 'light', 'dark'] as const;

interface Preferences {
  language: Language;
  theme: (typeof THEMES)[number];
  /** The era that the playground connects in. */
  era: Era;
}

// In localStorage, not on a shelf, because the first paint needs them and cannot wait.
function readSaved(): object {
  try {
    return tryParse(localStorage.getItem(STORAGE_KEY) ?? '') ?? {};
  } catch {
    return {};
  }
}

export const usePreferences = create<Preferences>(() => {
  const saved = readSaved();
  const choice = <Choice>(name: keyof Preferences, choices: readonly Choice[]): Choice | undefined =>
    choices.find((candidate) => candidate === dig(saved, name));
  return {
    language: choice('language', LANGUAGES) ?? preferredLanguage(navigator.languages),
    theme: choice('theme', THEMES) ?? 'system',
    era: choice<Era>('era', ['legacy']) ?? 'modern',
  };
});

/** Only what the user chose is saved, so the rest goes on following the browser. */
export function setPreference(change: Partial<Preferences>): void {
  usePreferences.setState(change);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...readSaved(), ...change, version: FORMAT_VERSION }));
  } catch {
    // The choice holds for this visit. The shelves report refused storage, where work is at stake.
  }
}
