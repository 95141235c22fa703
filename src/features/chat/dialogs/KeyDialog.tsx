import { useState, type ReactNode } from 'react';
import { setAccount, useAccounts } from '@/state/keys';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { chooseModel } from '@/state/models';
import { Button } from '@/ui/Button';
import { Callout } from '@/ui/Callout';
import { Dialog } from '@/ui/Dialog';
import { SafeLink } from '@/views/markdown/SafeLink';
import type { DialogProps } from '../dialog';
import { ForgetKey } from '../ForgetKey';
import { usePanelText } from '@/views/panel-text';
import { cleanKey, fitsHeader } from './key-text';
import { KeyFields } from './KeyFields';

export default function KeyDialog({ onClose }: DialogProps): ReactNode {
  const text = usePanelText().key;
  const lab = useLab();
  const saved = useAccounts((accounts) => accounts.claude);
  const [fault, setFault] = useState<'missing' | 'odd'>();

  const save = (form: FormData): void => {
    const key = cleanKey(form.get('key') as string) || saved?.key;
    if (!key || !fitsHeader(key)) return setFault(key ? 'odd' : 'missing');
    setAccount('claude', { ...saved, key, remember: form.has('remember') });
    chooseModel(lab, 'claude');
    onClose();
  };

  return (
    <Dialog title={text.title} closeLabel={useText().common.close} onClose={onClose}>
      <form
        className="space-y-3.5"
        onSubmit={(event) => {
          event.preventDefault();
          save(new FormData(event.currentTarget));
        }}
      >
        <p className="text-muted">
          {text.intro} <SafeLink href="https://platform.claude.com/settings/keys">{text.get}</SafeLink>
        </p>
        <KeyFields label={text.label} placeholder="sk-ant-…" saved={saved} testId="api-key" />
        {fault && (
          <Callout tone="error" role="alert">
            {text[fault]}
          </Callout>
        )}
        <div className="flex justify-end gap-2">
          {saved && <ForgetKey />}
          <Button type="submit" variant="primary" data-testid="save-key" disabled={!isSecureContext}>
            {text.save}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
