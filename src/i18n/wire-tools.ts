/** The words of the inspector's tools, which load on demand as the tools do. */
import type { Language } from './catalogue';

export type ToolText = typeof import('./en/wire-tools').wireTools;

export async function loadToolText(language: Language): Promise<ToolText> {
  return (await (language === 'zh' ? import('./zh/wire-tools') : import('./en/wire-tools'))).wireTools;
}
