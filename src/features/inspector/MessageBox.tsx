import { useMemo, type ComponentProps, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { submitOnModEnter } from '@/views/form/JsonInput';
import { readJson } from '@/views/form/read-json';
import { tryParse } from '@/wire/json';
import { indented } from '@/wire/json-text';
import { useToolText } from './long-text';

/** A message laid out for editing. */
export function editable(raw: string): string {
  return tryParse(raw) === undefined ? raw : indented(raw);
}

/** A box for the text of a message. Bad JSON is pointed out but allowed: sending it is how one sees what happens. */
export function MessageBox({ value, ...rest }: ComponentProps<'textarea'> & { value: string }): ReactNode {
  const text = useText();
  const words = useToolText().compose;
  const fault = useMemo(
    () => (value.trim() && tryParse(value) === undefined ? readJson(value).fault : undefined),
    [value],
  );
  return (
    <>
      <textarea
        aria-label={words.text}
        value={value}
        spellCheck={false}
        autoCapitalize="off"
        onKeyDown={submitOnModEnter}
        className="min-h-12 w-full flex-auto resize-none bg-page px-3.5 py-2 font-mono text-xs leading-5 -outline-offset-2"
        {...rest}
      />
      {fault && (
        <p className="shrink-0 border-t bg-warning-soft px-3.5 py-1 text-xs text-warning">
          {fault.message(text)} {words.sendAnyway}
        </p>
      )}
    </>
  );
}
