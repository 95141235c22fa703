import { useStore } from 'zustand';
import type { Act } from '@/course/demo';
import { fits } from '@/course/pattern';
import { viewOf } from '@/course/wire-check';
import { gateOf } from '@/host/gate';
import { useLanguage, useText } from '@/state/language';
import { positionIn, type Show } from '@/state/show';
import { useChanges } from '@/views/sequence/use-changes';
import { describe } from '@/wire/describe';
import type { Entry } from '@/wire/entry';

export interface Scene {
  position: number;
  /** Absent on the title. */
  entry: Entry | undefined;
  /** What the next press shows, if it is known yet. */
  next: Entry | undefined;
  act: Act | undefined;
  isOver: boolean;
  captionOf: (entry: Entry) => string;
}

/** Where a show stands. */
export function useScene(show: Show): Scene {
  const text = useText();
  const language = useLanguage();
  const state = useStore(show);
  const { lab, demo, rows, ended, actOf } = state;
  const gate = gateOf(lab.trace);
  useChanges(gate);
  const position = positionIn(state);
  const entry = rows[position];
  return {
    position,
    entry,
    next: rows[position + 1] ?? (ended ? undefined : gate.held),
    act: entry ? actOf(entry) : demo?.acts[0],
    isOver: ended && position === rows.length - 1,
    captionOf: (shown) =>
      demo?.captions?.find(({ event }) => fits(viewOf(lab.trace.entries, shown), event))?.say[language] ??
      describe(shown, text).summary,
  };
}
