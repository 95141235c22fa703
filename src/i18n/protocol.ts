/** The long catalogues about the protocol. None of them is part of the first load. */
import type { Language } from './catalogue';

export type FindingText = typeof import('./en/findings').findings;
export type NoteText = typeof import('./en/notes').notes;

export async function loadFindingText(language: Language): Promise<FindingText> {
  return (await (language === 'zh' ? import('./zh/findings') : import('./en/findings'))).findings;
}

export async function loadNoteText(language: Language): Promise<NoteText> {
  return (await (language === 'zh' ? import('./zh/notes') : import('./en/notes'))).notes;
}
