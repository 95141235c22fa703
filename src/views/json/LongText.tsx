import { useState, type ReactNode } from 'react';
import { useText } from '@/state/language';

const GROWTH = 8;
const LARGEST_STEP = 200_000;

export function MoreButton({ onClick, children }: { onClick: () => void; children: ReactNode }): ReactNode {
  return (
    <button
      type="button"
      onClick={onClick}
      className="rounded bg-sunken px-1.5 indent-0 font-sans text-muted select-none hover:text-ink"
    >
      {children}
    </button>
  );
}

/** Inline text of any length. Laying out megabytes would freeze the page, so it grows on request. */
export function LongText({ text, first = 20_000 }: { text: string; first?: number }): ReactNode {
  const words = useText().inspector.json;
  const [length, setLength] = useState(first);
  if (text.length <= length * 1.2) return text;
  const splitsCharacter = (text.codePointAt(length - 1) ?? 0) > 0xffff;
  return (
    <>
      {text.slice(0, splitsCharacter ? length + 1 : length)}{' '}
      <MoreButton onClick={() => setLength(Math.min(length * GROWTH, length + LARGEST_STEP))}>
        {words.moreText(text.length - length)}
      </MoreButton>
    </>
  );
}
