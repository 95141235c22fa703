import { use, type KeyboardEvent, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { lazy, Suspense } from '@/ui/lazy';
import { FormContext, type ControlProps } from './form-context';
import { listOf } from './shape';

const EXAMPLES: Record<string, string> = {
  date: '2027-06-15',
  'date-time': '2027-06-15T09:30:00Z',
  time: '09:30:00Z',
  duration: 'PT1H30M',
  email: 'name@example.com',
  uri: 'https://example.com',
};

const CompletionInput = lazy(async () => ({ default: (await import('./CompletionInput')).CompletionInput }));

/** Enter submits, as in a one-line box; Shift+Enter starts a line. */
function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

export function TextControl({ shape, draft, path, required, onChange, input }: ControlProps): ReactNode {
  const words = useText().form;
  const { completerOf } = use(FormContext);
  const { format, examples, default: usual } = shape.rules;
  const text = draft && 'text' in draft ? draft.text : '';
  const example = listOf(examples)[0] ?? EXAMPLES[String(format)];
  const placeholder =
    (draft && 'value' in draft && words.sends(JSON.stringify(draft.value))) ||
    (usual !== undefined && !required && words.byDefault(JSON.stringify(usual))) ||
    (example !== undefined &&
      words.forExample(typeof example === 'string' ? example : JSON.stringify(example))) ||
    undefined;
  const shared = { ...input, placeholder, 'aria-required': required, autoComplete: 'off', spellCheck: false };
  const onText = (typed: string): void => onChange({ text: typed });

  if (completerOf && path.length === 1) {
    return (
      <Suspense fallback={<div className="field" />}>
        <CompletionInput {...shared} value={text} onValue={onText} complete={completerOf(String(path[0]))} />
      </Suspense>
    );
  }
  // Not type="number", which hides what was typed whenever that is not yet a number.
  if (shape.kind === 'number') {
    return (
      <input
        {...shared}
        value={text}
        onChange={(event) => onText(event.target.value)}
        className="field block w-full max-w-56"
      />
    );
  }
  // A textarea, because an input drops the line breaks of pasted text.
  return (
    <textarea
      {...shared}
      rows={text.split('\n', 8).length}
      value={text}
      autoCapitalize="off"
      onChange={(event) => onText(event.target.value)}
      onKeyDown={submitOnEnter}
      className="field block field-sizing-content max-h-48 w-full resize-none py-[5px]"
    />
  );
}
