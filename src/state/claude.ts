import { create } from 'zustand';
import { withoutKeys } from '@/agent/exchange';
import type { ModelTool } from '@/agent/messages';
import type { Failure, Model } from '@/agent/model';
import {
  claudeModel,
  countToolTokens,
  FALLBACK_CLAUDE,
  listClaudeModels,
  type ClaudeInfo,
} from '@/agent/models/claude';
import { redact, useAccounts, type Accounts } from './keys';

type Account = NonNullable<Accounts['claude']>;

/** The models that the key may use, newest first, or why they could not be listed. */
export const useClaudeModels = create<{ models: ClaudeInfo[]; failure?: Failure }>(() => ({ models: [] }));

let listing: Promise<ClaudeInfo[]> | undefined;

useAccounts.subscribe(({ claude }, before) => {
  if (claude?.key === before.claude?.key) return;
  listing = undefined;
  useClaudeModels.setState({ models: [], failure: undefined });
});

/** Asks once per key, and again after a failure. */
export function loadClaudeModels(key: string): Promise<ClaudeInfo[]> {
  const isCurrent = (): boolean => useAccounts.getState().claude?.key === key;
  return (listing ??= listClaudeModels(key).then(
    (models) => {
      if (isCurrent()) useClaudeModels.setState({ models, failure: undefined });
      return models;
    },
    (error: unknown) => {
      if (!isCurrent()) return [];
      listing = undefined;
      useClaudeModels.setState({ failure: withoutKeys(error, redact).failure });
      return [];
    },
  ));
}

/** The user's pick, or else the newest Haiku. */
export function pickClaude(models: ClaudeInfo[], id: string | undefined): ClaudeInfo {
  if (id) return models.find((model) => model.id === id) ?? { id, name: id };
  return models.find((model) => model.id.includes('haiku')) ?? models[0] ?? FALLBACK_CLAUDE;
}

export async function chosenClaude({ key, model }: Account): Promise<Model> {
  return claudeModel(key, pickClaude(await loadClaudeModels(key), model));
}

/** What the definitions add to each request, by the chosen model's own count. */
export async function toolTokens(tools: ModelTool[]): Promise<number | undefined> {
  const account = useAccounts.getState().claude;
  return account && countToolTokens(account.key, (await chosenClaude(account)).id, tools);
}
