import { Plus } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';

interface AddFormProps {
  label: string;
  placeholder: string;
  /** Adds what was typed, or returns why it cannot be added. */
  onAdd: (typed: string) => string | undefined;
}

export function AddForm({ label, placeholder, onAdd }: AddFormProps): ReactNode {
  const text = useText().files;
  const faultId = useId();
  const [{ typed, fault }, setState] = useState<{ typed: string; fault?: string }>({ typed: '' });
  return (
    <form
      className="flex flex-wrap gap-x-2"
      onSubmit={(event) => {
        event.preventDefault();
        const refusal = onAdd(typed.trim());
        setState({ typed: refusal ? typed : '', fault: refusal });
      }}
    >
      <input
        aria-label={label}
        aria-invalid={fault !== undefined}
        aria-describedby={faultId}
        placeholder={placeholder}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={typed}
        onChange={(event) => setState({ typed: event.target.value })}
        className="field min-w-0 flex-1 font-mono"
      />
      <Button type="submit" icon={Plus} disabled={!typed.trim()}>
        {text.add}
      </Button>
      <p id={faultId} role="status" className="basis-full text-xs text-danger not-empty:pt-1.5">
        {fault}
      </p>
    </form>
  );
}
