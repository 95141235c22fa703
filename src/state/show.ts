import { createStore, type StoreApi } from 'zustand';
import type { Act, DemoSource } from '@/course/demo';
import type { Entry } from '@/wire/entry';
import type { Lab } from './lab';

export interface ShowState {
  lab: Lab;
  /** Absent when a recorded trace is shown. */
  demo?: DemoSource;
  /** The messages that have crossed, of those that the room is shown. */
  rows: Entry[];
  /** The position in `rows` that the speaker has asked for. -1 is the title. */
  wanted: number;
  /** No more rows will come. */
  ended: boolean;
  actOf: (entry: Entry) => Act | undefined;
  runAgain?: () => Promise<void>;
}

export type Show = StoreApi<ShowState>;

export function positionIn({ rows, wanted }: Pick<ShowState, 'rows' | 'wanted'>): number {
  return Math.min(wanted, rows.length - 1);
}

export function stepOn(show: Show): void {
  show.setState(({ wanted, rows, ended }) => ({
    wanted: ended ? Math.min(wanted + 1, rows.length - 1) : wanted + 1,
  }));
}

export function stepBack(show: Show): void {
  show.setState((state) => ({ wanted: Math.max(-1, positionIn(state) - 1) }));
}

/** Shows what a lab's trace holds, with captions made from the messages. */
export function showOfTrace(lab: Lab, rows: readonly Entry[]): Show {
  const messages = rows.filter(({ role }) => role !== 'note');
  return createStore<ShowState>(() => ({
    lab,
    rows: messages,
    wanted: -1,
    ended: true,
    actOf: () => undefined,
  }));
}

/** The trace that the inspector last handed to the presenter. */
export const presentedTrace = createStore<{ show?: Show }>(() => ({}));
