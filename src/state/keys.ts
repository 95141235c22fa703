import * as z from 'zod';
import { create } from 'zustand';
import { redactor } from '@/agent/redact';
import { keepSecret, onSecretChange, readSecret } from './secret-storage';

const common = { key: z.string(), remember: z.boolean() };
const SCHEMAS = {
  claude: z.object({ ...common, model: z.string().optional() }),
  openai: z.object({ ...common, model: z.string(), baseUrl: z.string() }),
};

export type Provider = keyof typeof SCHEMAS;
export type Accounts = { [Name in Provider]?: z.infer<(typeof SCHEMAS)[Name]> };

function readAccounts(): Accounts {
  return { claude: readSecret('claude', SCHEMAS.claude), openai: readSecret('openai', SCHEMAS.openai) };
}

export const useAccounts = create<Accounts>(readAccounts);

/** Keeps an account for this tab, or for good if it says `remember`. With none, forgets it everywhere. */
export function setAccount<Name extends Provider>(provider: Name, account: Accounts[Name]): void {
  useAccounts.setState({ [provider]: account });
  keepSecret(provider, account, account?.remember);
}

// A key that is forgotten in one tab must not live on in another.
onSecretChange((name) => {
  for (const provider of ['claude', 'openai'] as const)
    if ((name ?? provider) === provider) useAccounts.setState({ [provider]: readAccounts()[provider] });
});

export const redact = redactor(() => Object.values(useAccounts.getState()).map((account) => account?.key));
