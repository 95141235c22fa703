import { Settings2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { loadClaudeModels, pickClaude, useClaudeModels } from '@/state/claude';
import { setAccount, useAccounts, type Accounts, type Provider } from '@/state/keys';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { useOpenDialog } from './dialog';
import { FailureNote } from './EndingNote';
import { ForgetKey } from './ForgetKey';
import { usePanelText } from '@/views/panel-text';

function ClaudeControls({ account }: { account: NonNullable<Accounts['claude']> }): ReactNode {
  const text = usePanelText().key;
  const { models, failure } = useClaudeModels();
  useEffect(() => void loadClaudeModels(account.key), [account.key]);
  const chosen = pickClaude(models, account.model);
  return (
    <>
      {failure && <FailureNote failure={failure} model="claude" brief className="order-first mb-1 w-full" />}
      <select
        aria-label={text.model}
        value={chosen.id}
        onChange={(event) => setAccount('claude', { ...account, model: event.target.value })}
        className="field-sizing-content h-7 max-w-40 rounded-md bg-raised px-1 text-xs font-medium hover:bg-sunken"
      >
        {(models.includes(chosen) ? models : [chosen, ...models]).map(({ id, name }) => (
          <option key={id} value={id}>
            {name.replace(/^Claude /, '')}
          </option>
        ))}
      </select>
      <ForgetKey variant="quiet" size="small" className="order-last" />
    </>
  );
}

/** Loaded as soon as a real model is chosen, with the explanations of its errors: those must work offline. */
export default function AccountControls({ provider }: { provider: Provider }): ReactNode {
  const text = useText().chat;
  const { claude, openai } = useAccounts();
  const openDialog = useOpenDialog();
  usePanelText();
  if (provider === 'claude') return claude && <ClaudeControls account={claude} />;
  return (
    <Button
      variant="quiet"
      size="small"
      icon={Settings2}
      title={text.endpoint}
      onClick={() => openDialog('endpoint')}
    >
      <span className="max-w-32 truncate">{openai?.model}</span>
    </Button>
  );
}
