import { create } from 'zustand';
import type { ToolText } from '@/i18n/on-demand';
import { loadChecker } from '@/state/findings';
import { createLab, type Lab } from '@/state/lab';
import { notifyError } from '@/state/notices';
import { readFile, readText, type Reading } from '@/wire/files/read-trace';
import { Refusal } from '@/wire/files/refusal';

/** A file's name, or the words for text that has none. */
type Name = (words: ToolText['page']) => string;

export interface Opened {
  id: number;
  name: Name;
  lab: Lab;
  /** Absent for a live trace. */
  reading?: Reading;
  withModel: boolean;
}

interface OpenedState {
  opened?: Opened;
  busy: boolean;
  refused?: { name: Name; refusal: Refusal };
}

/** Outlives the page, so that a visit to the playground does not close the file. */
export const useOpened = create<OpenedState>(() => ({ busy: false }));

let latest = 0;

export function show(opened?: Omit<Opened, 'id'>): void {
  useOpened.setState({ opened: opened && { ...opened, id: ++latest }, busy: false, refused: undefined });
}

/** What is open stays open if the new one is refused. */
export async function open(source: Blob | string, name: Name): Promise<void> {
  const id = ++latest;
  useOpened.setState({ busy: true, refused: undefined });
  loadChecker().catch(notifyError);
  const lab = createLab({ originals: [], autostart: [], era: 'modern' });
  try {
    const reading = await (typeof source === 'string'
      ? readText(source, lab.trace)
      : readFile(source, lab.trace));
    const withModel = lab.trace.entries.some(({ event }) => event.kind === 'model');
    if (id === latest) show({ name, lab, reading, withModel });
  } catch (error) {
    if (id !== latest) return;
    useOpened.setState({
      busy: false,
      refused: error instanceof Refusal ? { name, refusal: error } : undefined,
    });
    if (!(error instanceof Refusal)) notifyError(error);
  }
}

export function openFiles([file]: File[]): void {
  if (file) void open(file, () => file.name);
}

export function openPasted(text: string): void {
  void open(text, (words) => words.pasted);
}
