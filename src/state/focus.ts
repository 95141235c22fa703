import { createStore, useStore } from 'zustand';
import type { SourceLocation } from '@/sandbox/process';
import { perLab, useLab } from './lab';
import { projectsOf } from './projects';

export type WorkPane = 'chat' | 'explore' | 'code' | 'settings';

/** Something that a server offers. `name` is a resource's URI, and a template's URI template. */
export interface Item {
  kind: 'tool' | 'resource' | 'template' | 'prompt';
  name: string;
}

/** A place in the selected project's code: a line, or wherever a name is registered. */
type CodeTarget = SourceLocation | { name: string };

/** What the user is looking at. The panes point at each other through this, and so never import each other. */
interface FocusState {
  projectId: string | undefined;
  /** By project id. */
  items: Record<string, Item | undefined>;
  /** The index of the selected trace entry. */
  entry: number | undefined;
  /** A new object for each request, so that the editor goes there again. */
  code: CodeTarget | undefined;
  pane: WorkPane;
  /** The pane under the editor. */
  companion: 'chat' | 'explore';
  /** The one column that a narrow screen shows. */
  column: 'side' | 'work' | 'wire' | undefined;

  selectProject: (id: string) => void;
  showPane: (pane: WorkPane) => void;
  /** With no item, the explorer shows the server itself. */
  showItem: (projectId: string, item: Item | undefined) => void;
  showCode: (projectId: string, target?: CodeTarget) => void;
  /** Selects an entry from within the inspector. */
  selectEntry: (index: number | undefined) => void;
  /** Selects an entry from elsewhere, and brings the inspector into view. */
  showEntry: (index: number) => void;
}

export const focusOf = perLab((lab) =>
  createStore<FocusState>((set, get) => ({
    projectId: lab.autostart[0],
    items: {},
    entry: undefined,
    code: undefined,
    pane: 'chat',
    companion: 'chat',
    column: undefined,
    selectProject(id) {
      if (id !== get().projectId) set({ projectId: id, code: undefined });
      void projectsOf(lab).getState().load(id);
    },
    showPane: (pane) =>
      set({ pane, column: 'work', ...((pane === 'chat' || pane === 'explore') && { companion: pane }) }),
    showItem(projectId, item) {
      get().selectProject(projectId);
      const pane = get().pane === 'code' ? 'code' : 'explore';
      set({ items: { ...get().items, [projectId]: item }, pane, companion: 'explore', column: 'work' });
    },
    showCode(projectId, target) {
      get().selectProject(projectId);
      set({ code: target && { ...target }, pane: 'code', column: 'work' });
    },
    selectEntry: (entry) => set({ entry }),
    showEntry: (entry) => set({ entry, column: 'wire' }),
  })),
);

export function useFocus<Selected>(select: (focus: FocusState) => Selected): Selected {
  return useStore(focusOf(useLab()), select);
}
