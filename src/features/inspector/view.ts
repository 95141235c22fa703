import { createStore, useStore } from 'zustand';
import { focusOf } from '@/state/focus';
import { perLab, useLab, type Lab } from '@/state/lab';
import type { Sender } from '@/wire/events';
import type { Filter } from '@/wire/filter';

/** What a page may ask for. */
export const TOOLS = ['pause', 'compose', 'compare', 'code', 'clear'] as const;
export type Tool = (typeof TOOLS)[number];

export interface ViewFilter extends Filter {
  findings?: boolean;
  pinned?: boolean;
}

export interface Draft {
  /** The project to send to. The default is the selected one. */
  projectId?: string;
  from: Sender;
  /** Undefined until the user has chosen or typed something. */
  text?: string;
}

/** How the user has arranged a lab's inspector. The selected entry is in the lab's focus, where all panes see it. */
interface ViewState {
  filter: ViewFilter;
  filtering: boolean;
  following: boolean;
  pinned: ReadonlySet<number>;
  /** The other end of a range that is selected with Shift. */
  anchor: number | undefined;
  /** The entry that the selected one is compared with. */
  base: number | undefined;
  /** Undefined until the user opens or closes the composer. */
  composing: boolean | undefined;
  draft: Draft;
  comparingEras: boolean;
}

export const NO_FILTER: ViewFilter = { query: '' };

export const viewOf = perLab((lab) => {
  const unmarked = { pinned: new Set<number>(), anchor: undefined, base: undefined };
  const store = createStore<ViewState>(() => ({
    ...unmarked,
    filter: NO_FILTER,
    filtering: false,
    // A file is read from its start.
    following: lab.originals.length > 0 || lab.trace.entries.length === 0,
    composing: undefined,
    draft: { from: 'client' },
    comparingEras: false,
  }));
  let { entries } = lab.trace;
  lab.trace.subscribe(() => {
    if (entries === lab.trace.entries) return;
    entries = lab.trace.entries;
    store.setState({ ...unmarked, following: true });
    focusOf(lab).getState().selectEntry(undefined);
  });
  focusOf(lab).subscribe(({ entry }, before) => {
    if (entry !== before.entry) store.setState({ anchor: undefined });
  });
  return store;
});

export function useView<Selected>(select: (view: ViewState) => Selected): Selected {
  return useStore(viewOf(useLab()), select);
}

export function setFilter(lab: Lab, change: Partial<ViewFilter>): void {
  viewOf(lab).setState(({ filter }) => ({ filter: { ...filter, ...change } }));
}

export function isFiltered(filter: ViewFilter): boolean {
  return Object.values(filter).some(Boolean);
}

export function select(lab: Lab, index: number | undefined, extend = false): void {
  const anchor = viewOf(lab).getState().anchor ?? focusOf(lab).getState().entry;
  focusOf(lab).getState().selectEntry(index);
  viewOf(lab).setState({ anchor: extend ? anchor : undefined });
}

export function togglePin(lab: Lab, index: number): void {
  const pinned = new Set(viewOf(lab).getState().pinned);
  if (!pinned.delete(index)) pinned.add(index);
  viewOf(lab).setState({ pinned });
}
