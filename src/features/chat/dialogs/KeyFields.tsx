import type { ReactNode } from 'react';
import { Callout } from '@/ui/Callout';
import { usePanelText } from '@/views/panel-text';

interface KeyFieldsProps {
  label: string;
  placeholder?: string;
  saved?: { key: string; remember: boolean };
  testId: string;
}

/** The fields `key` and `remember` of a form. They are uncontrolled, so that the key is in no attribute. */
export function KeyFields({ label, placeholder, saved, testId }: KeyFieldsProps): ReactNode {
  const text = usePanelText().key;
  return (
    <>
      {!isSecureContext && (
        <Callout tone="warning" title={text.insecureTitle}>
          {text.insecure}
        </Callout>
      )}
      <label className="block space-y-1">
        <span className="block font-medium">{label}</span>
        <input
          name="key"
          type="password"
          data-testid={testId}
          data-autofocus
          autoComplete="off"
          placeholder={placeholder}
          disabled={!isSecureContext}
          className="field w-full font-mono"
        />
        {saved?.key && <span className="block text-xs text-muted">{text.kept(saved.key.slice(-4))}</span>}
      </label>
      <label className="grid cursor-pointer grid-cols-[auto_1fr] items-center gap-x-2">
        <input name="remember" type="checkbox" defaultChecked={saved?.remember} />
        {text.remember}
        <span className="col-start-2 text-xs text-muted">{text.rememberHelp}</span>
      </label>
    </>
  );
}
