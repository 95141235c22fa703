import { loadToolText } from '@/i18n/on-demand';
import { focusOf } from '@/state/focus';
import type { Lab } from '@/state/lab';
import { currentLanguage } from '@/state/language';
import { notify } from '@/state/notices';
import { copyText } from '@/ui/copy-text';
import { download } from '@/ui/download';
import type { Entry } from '@/wire/entry';
import { MOST_PICTURED, toMermaid, toSvg } from '@/wire/files/pictures';
import { traceLines } from '@/wire/files/trace-file';
import { viewOf } from './view';

function fileName(extension: string): string {
  return `mcp-trace-${new Date().toISOString().slice(0, 19).replace(/\D/g, '-')}.${extension}`;
}

export function saveTrace({ trace }: Lab): void {
  download(fileName('jsonl'), new Blob(traceLines(trace.entries), { type: 'application/x-ndjson' }));
}

/** The selected range or, without one, all the rows that show. Undefined, with a notice, if they are too many. */
async function rowsToPicture(lab: Lab, rows: readonly Entry[]): Promise<readonly Entry[] | undefined> {
  const [anchor, selected] = [viewOf(lab).getState().anchor, focusOf(lab).getState().entry];
  const chosen =
    anchor === undefined || selected === undefined
      ? rows
      : rows.filter(
          ({ index }) => index >= Math.min(anchor, selected) && index <= Math.max(anchor, selected),
        );
  if (chosen.length <= MOST_PICTURED) return chosen;
  const words = await loadToolText(currentLanguage().language);
  notify({ tone: 'warning', message: () => words.tooManyToPicture(MOST_PICTURED) });
  return undefined;
}

export async function copyMermaid(lab: Lab, rows: readonly Entry[]): Promise<void> {
  const chosen = await rowsToPicture(lab, rows);
  if (!chosen) return;
  const source = toMermaid(chosen, currentLanguage().text);
  if (await copyText(source)) notify({ message: (text) => text.inspector.copiedMermaid });
  else download(fileName('mmd'), new Blob([source], { type: 'text/plain' }));
}

export async function saveSvg(lab: Lab, rows: readonly Entry[]): Promise<void> {
  const chosen = await rowsToPicture(lab, rows);
  if (!chosen) return;
  const svg = toSvg(chosen, lab.trace.entries, currentLanguage().text);
  download(fileName('svg'), new Blob([svg], { type: 'image/svg+xml' }));
}
