import { useMemo, useRef, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { readJson } from './read-json';

const CONTEXT_LENGTH = 24;

/** Ctrl+Enter or ⌘+Enter submits from a textarea, where Enter alone starts a line. */
export function submitOnModEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.form?.requestSubmit();
}

interface JsonInputProps extends ComponentProps<'textarea'> {
  text: string;
  onText: (text: string) => void;
  whenValid?: ReactNode;
}

/** A box for JSON that never rewrites what is typed, and points at the first wrong character. */
export function JsonInput({ text, onText, whenValid, ...rest }: JsonInputProps): ReactNode {
  const words = useText();
  const box = useRef<HTMLTextAreaElement>(null);
  const fault = useMemo(() => (text.trim() === '' ? undefined : readJson(text).fault), [text]);
  const at = fault?.offset ?? 0;
  const select = (): void => {
    box.current?.focus();
    box.current?.setSelectionRange(at, at + 1);
  };
  return (
    <div className="space-y-1.5">
      <textarea
        ref={box}
        value={text}
        spellCheck={false}
        autoCapitalize="off"
        rows={Math.min(text.split('\n', 14).length + 1, 14)}
        onChange={(event) => onText(event.target.value)}
        onKeyDown={submitOnModEnter}
        className="field block w-full py-1.5 font-mono text-xs leading-5"
        {...rest}
        aria-invalid={fault !== undefined || rest['aria-invalid']}
      />
      <div aria-live="polite">
        {fault ? (
          <button type="button" onClick={select} className="block text-left text-xs text-danger">
            {fault.message(words)}
            <code className="mt-1 block text-muted wrap-anywhere">
              {text.slice(Math.max(at - CONTEXT_LENGTH, 0), at)}
              <mark className="rounded-sm bg-danger px-0.5 whitespace-pre text-page">
                {text.charAt(at) || ' '}
              </mark>
              {text.slice(at + 1, at + CONTEXT_LENGTH)}
            </code>
          </button>
        ) : (
          whenValid
        )}
      </div>
    </div>
  );
}
