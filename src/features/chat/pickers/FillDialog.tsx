import { useMemo, useState, type ReactNode } from 'react';
import type { Question } from '@/agent/conversation';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { completersOf } from '@/views/form/completers';
import { readForm, type FormState } from '@/views/form/read-form';
import { SchemaForm } from '@/views/form/SchemaForm';
import { textSchema } from '@/views/form/text-schema';
import { usePanelText } from '@/views/panel-text';
import type { Choice } from './choices';

interface FillDialogProps {
  choice: Choice;
  onDone: (change: Partial<Question>) => void;
  onClose: () => void;
}

/** Asks for a prompt's arguments or a template's variables, with the server's completions. */
export function FillDialog({ choice, onDone, onClose }: FillDialogProps): ReactNode {
  const text = usePanelText().picker;
  const { server, name, description, fields, ref, apply } = choice;
  const schema = useMemo(() => textSchema(fields), [fields]);
  const [form, setForm] = useState<FormState>({});
  const [showFaults, setShowFaults] = useState(false);
  const { value, faults } = readForm(schema, form);
  const values = (value ?? {}) as Record<string, string>;

  return (
    <Dialog title={name} closeLabel={useText().common.close} onClose={onClose}>
      <form
        noValidate
        className="space-y-3"
        onSubmit={(event) => {
          event.preventDefault();
          if (faults.length > 0) setShowFaults(true);
          else onDone(apply(values));
        }}
      >
        <p className="text-muted">{description}</p>
        <SchemaForm
          plain
          schema={schema}
          state={form}
          onChange={setForm}
          showFaults={showFaults}
          completerOf={completersOf(server.connection, ref, values)}
        />
        <Button type="submit" variant="primary" className="ml-auto flex!">
          {ref.type === 'ref/prompt' ? text.use : text.attach}
        </Button>
      </form>
    </Dialog>
  );
}
