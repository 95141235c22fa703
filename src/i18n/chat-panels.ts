/** The words of the chat's dialogs, approvals and errors, which load on demand as those do. */
import type { Language } from './catalogue';

export type PanelText = typeof import('./en/chat-panels').chatPanels;

export async function loadPanelText(language: Language): Promise<PanelText> {
  return (await (language === 'zh' ? import('./zh/chat-panels') : import('./en/chat-panels'))).chatPanels;
}
