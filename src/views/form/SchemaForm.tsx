import { useMemo, type ReactNode } from 'react';
import { useText } from '@/state/language';
import type { Complete } from './CompletionInput';
import { FaultList } from './FaultList';
import { Field } from './Field';
import { FormContext } from './form-context';
import { JsonInput } from './JsonInput';
import { readForm, switchMode, type Fault, type FormState } from './read-form';
import { shapeOf } from './shape';

interface SchemaFormProps {
  schema: unknown;
  state: FormState;
  onChange: (state: FormState) => void;
  /** Marks the fields that break the schema. Set it once the user has tried to submit. */
  showFaults?: boolean;
  /** Offers completions in the top-level text fields. */
  completerOf?: (name: string) => Complete;
  /** For someone who answers a question: titles in place of names, and no raw JSON. */
  plain?: boolean;
  /** Gives the raw JSON controls the test ids `<handle>-as-json` and `<handle>-json`. */
  handle?: string;
}

/** The fields for any JSON Schema. Put it in a `<form noValidate>`, and get the value with `readForm`. */
export function SchemaForm({
  schema,
  state,
  onChange,
  showFaults,
  completerOf,
  plain,
  handle,
}: SchemaFormProps): ReactNode {
  const text = useText().form;
  const shape = useMemo(() => shapeOf(schema, schema), [schema]);
  const faults = useMemo((): Fault[] => {
    if (!showFaults && !state.asJson) return [];
    const reading = readForm(schema, state);
    // Broken JSON is reported by its own input.
    return state.asJson && !reading.value && !showFaults ? [] : reading.faults;
  }, [schema, state, showFaults]);
  return (
    <div className="space-y-2">
      {!plain && (
        <div className="flex items-center justify-between">
          <span className="eyebrow">{text.arguments}</span>
          <label className="flex cursor-pointer items-center gap-1.5 text-xs text-muted">
            <input
              type="checkbox"
              data-testid={handle && `${handle}-as-json`}
              checked={state.asJson ?? false}
              onChange={() => onChange(switchMode(schema, state))}
            />
            {text.asJson}
          </label>
        </div>
      )}
      {state.asJson ? (
        <JsonInput
          data-testid={handle && `${handle}-json`}
          aria-label={text.argumentsAsJson}
          text={state.json ?? ''}
          onText={(json) => onChange({ ...state, json })}
          whenValid={<FaultList faults={faults} tone="warning" />}
        />
      ) : (
        <FormContext value={{ root: schema, faults, completerOf, plain }}>
          <Field
            shape={shape}
            draft={state.draft}
            path={[]}
            required
            onChange={(draft) => onChange({ draft })}
          />
        </FormContext>
      )}
    </div>
  );
}
