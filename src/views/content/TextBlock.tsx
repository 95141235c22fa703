import { useState, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { download } from '@/ui/download';

/** Laying out text is what takes time, so only this much is added at once. */
const PAGE_LENGTH = 20_000;

/** Text of any length, exactly as it is. */
export function TextBlock({ text }: { text: string }): ReactNode {
  const words = useText().content;
  const [length, setLength] = useState(PAGE_LENGTH);
  // Never between the halves of a surrogate pair.
  const shown = text.slice(0, (text.codePointAt(length - 1) ?? 0) > 0xffff ? length + 1 : length);
  if (text === '') return <p className="text-muted italic">{words.emptyText}</p>;
  return (
    <>
      <pre className="font-mono text-xs leading-5 whitespace-pre-wrap wrap-anywhere">{shown}</pre>
      {shown.length < text.length && (
        <div className="sticky bottom-0 mt-2 flex flex-wrap items-center gap-1.5 rounded-lg border bg-surface p-1.5 pl-2.5 text-xs text-muted">
          <span className="mr-auto">{words.partShown(shown.length, text.length)}</span>
          <Button size="small" onClick={() => setLength(length + 5 * PAGE_LENGTH)}>
            {words.showMore}
          </Button>
          <Button size="small" onClick={() => download('content.txt', new Blob([text]))}>
            {words.download}
          </Button>
        </div>
      )}
    </>
  );
}
