/** Words that the first answer does not need. Each set loads with the pane that speaks them. */
import type { Language } from './catalogue';

function loader<Module, Name extends keyof Module>(
  name: Name,
  en: () => Promise<Module>,
  zh: () => Promise<NoInfer<Module>>,
): (language: Language) => Promise<Module[Name]> {
  return async (language) => (await { en, zh }[language]())[name];
}

export const loadFigureText = loader(
  'figures',
  () => import('./en/figures'),
  () => import('./zh/figures'),
);
export const loadClassroomText = loader(
  'classroom',
  () => import('./en/classroom'),
  () => import('./zh/classroom'),
);
export const loadReferenceText = loader(
  'reference',
  () => import('./en/reference'),
  () => import('./zh/reference'),
);
export const loadAskText = loader(
  'asks',
  () => import('./en/asks'),
  () => import('./zh/asks'),
);
export const loadPanelText = loader(
  'chatPanels',
  () => import('./en/chat-panels'),
  () => import('./zh/chat-panels'),
);
export const loadToolText = loader(
  'wireTools',
  () => import('./en/wire-tools'),
  () => import('./zh/wire-tools'),
);
export const loadFindingText = loader(
  'findings',
  () => import('./en/findings'),
  () => import('./zh/findings'),
);
export const loadNoteText = loader(
  'notes',
  () => import('./en/notes'),
  () => import('./zh/notes'),
);

export type PanelText = typeof import('./en/chat-panels').chatPanels;
export type ToolText = typeof import('./en/wire-tools').wireTools;
export type FindingText = typeof import('./en/findings').findings;
export type NoteText = typeof import('./en/notes').notes;
