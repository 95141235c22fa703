import { createStore, useStore } from 'zustand';
import { endTurn, type Question, type Turn } from '@/agent/conversation';
import type { Draft } from '@/agent/loop';
import type { ModelKind } from '@/agent/model';
import { turnSchema } from '@/agent/saved-turn';
import { now } from '@/wire/events';
import { randomId } from '@/wire/ids';
import { answerTurn } from './chat-turn';
import { redact } from './keys';
import { perLab, shelfOf, useLab } from './lab';
import { modelKindOf } from './models';

/** A stream can bring thousands of pieces a second; the screen needs few. */
const DRAFT_INTERVAL_MS = 50;

interface ChatState {
  turns: Turn[];
  /** The question being answered, and those that wait behind it. */
  queue: Question[];
  draft: Draft | undefined;
  /** What is in the composer. It outlives the pane, which is unmounted when another is shown. */
  composed: Question;
  restored: Promise<void>;
  /** Settles with the finished turn, or with nothing if it was stopped before it began. Never rejects. */
  ask: (question: string | Question, model?: ModelKind) => Promise<Turn | undefined>;
  /** Stops the answer and all that waits. Settles once the turn has ended. */
  stop: () => Promise<unknown>;
  /** Replaces the conversation, in storage too. */
  setTurns: (turns: Turn[]) => void;
}

export function hasContent({ text, prompt, attachments = [] }: Question): boolean {
  return text.trim() !== '' || prompt !== undefined || attachments.length > 0;
}

export const chatOf = perLab((lab) =>
  createStore<ChatState>((set, get) => {
    // One record per turn, so that two tabs add to the conversation and overwrite nothing.
    const shelf = shelfOf(lab, 'turns', turnSchema);
    const restore = async (): Promise<void> => {
      const saved = [...((await shelf?.readAll())?.values() ?? [])].sort((a, b) => a.time - b.time);
      set({ turns: saved.map((turn) => (turn.ending ? turn : endTurn(turn, { kind: 'stopped' }))) });
    };
    const restored = restore();
    let last: Promise<unknown> = restored;
    let stopper = new AbortController();
    lab.closed.addEventListener('abort', () => stopper.abort());

    let latestDraft: Draft | undefined;
    let draftTimer: ReturnType<typeof setTimeout> | undefined;
    const showDraft = (): void => {
      clearTimeout(draftTimer);
      draftTimer = undefined;
      set({ draft: latestDraft });
    };
    const onDraft = (draft: Draft | undefined): void => {
      latestDraft = draft;
      if (!draft || draft.retry) showDraft();
      else draftTimer ??= setTimeout(showDraft, DRAFT_INTERVAL_MS);
    };

    const giveBack = (question: Question): void => {
      const { composed } = get();
      if (!hasContent(composed)) set({ composed: question });
      else if (question.text) set({ composed: { ...composed, text: `${composed.text}\n${question.text}` } });
    };

    const answer = async (
      question: Question,
      model: ModelKind | undefined,
      signal: AbortSignal,
    ): Promise<Turn | undefined> => {
      if (signal.aborted) {
        giveBack(question);
        return undefined;
      }
      const { setTurns } = get();
      setTurns([
        ...get().turns,
        { id: randomId(), time: now(), question, opening: [], adaptations: [], rounds: [] },
      ]);
      setTurns(
        await answerTurn(lab, get().turns, model ?? modelKindOf(lab), {
          signal,
          onChange: setTurns,
          onDraft,
        }),
      );
      const turn = get().turns.at(-1);
      if (turn?.ending?.kind === 'failed' && !hasContent(get().composed)) giveBack(question);
      return turn;
    };

    return {
      turns: [],
      queue: [],
      draft: undefined,
      composed: { text: '' },
      restored,
      ask(asked, model) {
        const question = redact(typeof asked === 'string' ? { text: asked } : asked);
        const { signal } = stopper;
        set({ queue: [...get().queue, question] });
        // A question that came back after a failure is now being asked again.
        if (get().composed === asked) set({ composed: { text: '' } });
        const answered = last
          .then(() => answer(question, model, signal))
          .finally(() => set({ queue: get().queue.slice(1) }));
        last = answered;
        return answered;
      },
      stop() {
        stopper.abort();
        stopper = new AbortController();
        return last;
      },
      setTurns(turns) {
        const before = new Map(get().turns.map((turn) => [turn.id, turn]));
        for (const turn of turns) {
          if (before.get(turn.id) !== turn) void shelf?.write(turn.id, turn);
          before.delete(turn.id);
        }
        for (const id of before.keys()) void shelf?.write(id, undefined);
        set({ turns });
      },
    };
  }),
);

export function useChat<Selected>(select: (chat: ChatState) => Selected): Selected {
  return useStore(chatOf(useLab()), select);
}
