import { create, createStore, useStore } from 'zustand';
import type { Block, ModelRequest } from '@/agent/messages';
import { localModel, type Model, type ModelKind } from '@/agent/model';
import { scriptedModel } from '@/agent/models/scripted';
import { randomId } from '@/wire/ids';
import { useAccounts, type Accounts } from './keys';
import { perLab, useLab, type Lab } from './lab';
import { currentLanguage } from './language';
import { findScript } from './scripts';

const STORAGE_KEY = 'mcp-glassbox.model.v1';
const KINDS: ModelKind[] = ['scripted', 'claude', 'you', 'openai'];

function savedChoice(): ModelKind | undefined {
  try {
    return KINDS.find((kind) => kind === sessionStorage.getItem(STORAGE_KEY));
  } catch {
    return undefined;
  }
}

const useChoice = create<{ kind: ModelKind }>(() => ({
  kind: savedChoice() ?? (useAccounts.getState().claude ? 'claude' : 'scripted'),
}));

/** A request that waits for the learner, who is being the model. */
export interface HumanRequest {
  id: string;
  request: ModelRequest;
  reply: (content: Block[]) => void;
}

/** `fixed` is the model that a lesson or the front page starts with, until the user picks one there. */
export const labModelOf = perLab(() =>
  createStore<{ fixed?: ModelKind; waiting: HumanRequest[] }>(() => ({ waiting: [] })),
);

export function chooseModel(lab: Lab, kind: ModelKind): void {
  labModelOf(lab).setState({ fixed: lab.keyless ? kind : undefined });
  if (lab.keyless) return;
  useChoice.setState({ kind });
  try {
    sessionStorage.setItem(STORAGE_KEY, kind);
  } catch {
    // The choice holds until the page is reloaded.
  }
}

function usable(lab: Lab, kind: ModelKind, accounts: Accounts): ModelKind {
  return (kind === 'claude' || kind === 'openai') && (lab.keyless || !accounts[kind]) ? 'scripted' : kind;
}

export function modelKindOf(lab: Lab): ModelKind {
  return usable(lab, labModelOf(lab).getState().fixed ?? useChoice.getState().kind, useAccounts.getState());
}

export function useModelKind(): ModelKind {
  const lab = useLab();
  const fixed = useStore(labModelOf(lab), (state) => state.fixed);
  const chosen = useChoice((state) => state.kind);
  return usable(lab, fixed ?? chosen, useAccounts());
}

export async function loadModel(lab: Lab, kind = modelKindOf(lab)): Promise<Model> {
  const { claude, openai }: Accounts = lab.keyless ? {} : useAccounts.getState();
  if (kind === 'claude' && claude) return (await import('./claude')).chosenClaude(claude);
  if (kind === 'openai' && openai) return (await import('@/agent/models/openai')).openAiModel(openai);
  if (kind === 'you') return humanModel(lab);
  return scriptedModel((question, prompt) => findScript(lab, question, prompt), currentLanguage().language);
}

function humanModel(lab: Lab): Model {
  const store = labModelOf(lab);
  return localModel('you', (request, { signal }) => {
    return new Promise((resolve) => {
      const remove = (): void =>
        store.setState(({ waiting }) => ({ waiting: waiting.filter((other) => other !== asked) }));
      const asked: HumanRequest = {
        id: randomId(),
        request,
        reply(content) {
          remove();
          resolve({ content });
        },
      };
      signal.addEventListener('abort', remove, { once: true });
      store.setState(({ waiting }) => ({ waiting: [...waiting, asked] }));
    });
  });
}
