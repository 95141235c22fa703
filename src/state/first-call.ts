import { Problem } from '@/i18n/problem';
import type { Entry } from '@/wire/entry';
import { BUILT_IN_SERVERS } from './built-ins';
import { chatOf } from './chat';
import { createLab, type Lab } from './lab';
import { openLab } from './open-lab';

export interface FirstAnswer {
  text: string;
  /** From the first request to the model, to its last reply. */
  entries: Entry[];
  ms: number;
}

/** The front page's lab. It saves nothing, so the starter server is as it came. */
export function openFirstLab(): Lab {
  const lab = createLab({ originals: BUILT_IN_SERVERS, autostart: ['starter'], era: 'modern' });
  void openLab(lab);
  return lab;
}

export async function askFirstQuestion(lab: Lab, question: string): Promise<FirstAnswer> {
  const turn = await chatOf(lab).getState().ask(question, 'scripted');
  const block = turn?.rounds.at(-1)?.content.find((content) => content.type === 'text');
  if (turn?.ending?.kind !== 'answered' || !block) throw new Problem((text) => text.home.failed);
  const all = lab.trace.entries;
  const entries = all.slice(
    all.findIndex(({ event }) => event.kind === 'model' && event.exchange === turn.rounds[0]?.exchange),
  );
  return { text: block.text, entries, ms: (entries.at(-1)?.event.time ?? 0) - (entries[0]?.event.time ?? 0) };
}
