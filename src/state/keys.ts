import * as z from 'zod';
import { create } from 'zustand';
import { redactor } from '@/agent/redact';
import { tryParse } from '@/wire/json';
import { notify } from './notices';

const FORMAT_VERSION = 1;

const common = { key: z.string(), remember: z.boolean() };
const SCHEMAS = {
  claude: z.object({ ...common, model: z.string().optional() }),
  openai: z.object({ ...common, model: z.string(), baseUrl: z.string() }),
};

export type Provider = keyof typeof SCHEMAS;
export type Accounts = { [Name in Provider]?: z.infer<(typeof SCHEMAS)[Name]> };

const storageKey = (provider: Provider): string => `mcp-glassbox.key.${provider}`;

function read<Name extends Provider>(provider: Name): Accounts[Name] {
  try {
    const saved = sessionStorage.getItem(storageKey(provider)) ?? localStorage.getItem(storageKey(provider));
    const { version, account } = (tryParse(saved ?? '') ?? {}) as { version?: number; account?: unknown };
    return version === FORMAT_VERSION
      ? (SCHEMAS[provider].safeParse(account).data as Accounts[Name])
      : undefined;
  } catch {
    return undefined;
  }
}

/** Keys are not on a shelf, so that no backup or export can include them. */
export const useAccounts = create<Accounts>(() => ({ claude: read('claude'), openai: read('openai') }));

/** Keeps an account for this tab, or for good if it says `remember`. With none, forgets it everywhere. */
export function setAccount<Name extends Provider>(provider: Name, account: Accounts[Name]): void {
  useAccounts.setState({ [provider]: account });
  try {
    for (const storage of [sessionStorage, localStorage]) storage.removeItem(storageKey(provider));
    if (!account) return;
    const storage = account.remember ? localStorage : sessionStorage;
    storage.setItem(storageKey(provider), JSON.stringify({ version: FORMAT_VERSION, account }));
  } catch {
    if (account)
      notify({ id: 'cannot-save', tone: 'warning', message: (text) => text.common.storage['cannot-save'] });
  }
}

// A key that is forgotten in one tab must not live on in another.
addEventListener('storage', ({ key }) => {
  for (const provider of ['claude', 'openai'] as const) {
    if (key === null || key === storageKey(provider)) useAccounts.setState({ [provider]: read(provider) });
  }
});

export const redact = redactor(() => Object.values(useAccounts.getState()).map((account) => account?.key));
