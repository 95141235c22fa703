import { createStore } from 'zustand';
import type { Answer, Answerer, Ask } from '@/host/asks';
import { perLab, type Lab } from './lab';

/** A question from a server that waits for the user. */
export interface WaitingAsk {
  id: number;
  /** The name of the server that asks. */
  server: string;
  ask: Ask;
  /** Aborts once the question is answered or withdrawn. */
  over: AbortSignal;
  answer: (answer: Answer) => void;
  decline: () => void;
}

/** The code that the specification gives to a sampling request that the user rejects. */
const USER_REJECTED = -1;

let lastId = 0;

export const asksOf = perLab(() => createStore<{ waiting: WaitingAsk[] }>(() => ({ waiting: [] })));

/** Puts a server's questions to the user. */
export function askUser(lab: Lab, server: string): Answerer {
  const store = asksOf(lab);
  return (ask, signal) => {
    const over = new AbortController();
    return new Promise<Answer>((answer, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', () => reject(signal.reason as Error), { signal: over.signal });
      const decline = (): void => {
        if (ask.method === 'elicitation/create') answer({ action: 'decline' });
        else if (ask.method === 'roots/list') answer({ roots: [] });
        else
          reject(Object.assign(new Error('The user rejected the sampling request'), { code: USER_REJECTED }));
      };
      const added = { id: ++lastId, server, ask, over: over.signal, answer, decline };
      store.setState(({ waiting }) => ({ waiting: [...waiting, added] }));
    }).finally(() => {
      over.abort();
      store.setState(({ waiting }) => ({ waiting: waiting.filter((other) => other.over !== over.signal) }));
    });
  };
}
