import { create } from 'zustand';
import type { Phrase } from '@/i18n/catalogue';
import { phraseOf } from '@/i18n/problem';
import { randomId } from '@/wire/ids';

export interface Notice {
  /** A notice replaces an earlier one with the same id. */
  id: string;
  /** `info` fades by itself; the others stay until dismissed. */
  tone: 'info' | 'warning' | 'error';
  message: Phrase;
  action?: { label: Phrase; run: () => void };
}

const MOST_SHOWN = 4;

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function notify(notice: Pick<Notice, 'message'> & Partial<Notice>): void {
  const added: Notice = { id: randomId(), tone: 'info', ...notice };
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ id }) => id !== added.id), added].slice(-MOST_SHOWN),
  }));
}

export function notifyError(error: unknown): void {
  notify({ tone: 'error', message: phraseOf(error) });
}

export function notifyUndoable(message: Phrase, undo: () => void): void {
  notify({ message, action: { label: (text) => text.common.undo, run: undo } });
}

export function dismissNotice(id: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}
