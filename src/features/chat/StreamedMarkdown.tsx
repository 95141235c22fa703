import { memo, useDeferredValue, useMemo, type ReactNode } from 'react';
import { Markdown } from '@/views/markdown/Markdown';
import { markdownPieces } from './markdown-pieces';

/** A single block longer than this takes too long to parse in one go. */
const LONGEST_PIECE = 8000;
const PLAIN_PART = /[^]{1,2000}[^\n]{0,2000}/gu;
const SKIPPED_OFF_SCREEN = '[contain-intrinsic-size:auto_20rem] [content-visibility:auto]';

const Piece = memo(function Piece({ text, isLast }: { text: string; isLast: boolean }): ReactNode {
  // Deferred work yields between pieces, so a long reply that arrives at once does not stall the page.
  const parsed = useDeferredValue(text, '');
  if (parsed && text.length <= LONGEST_PIECE)
    return <Markdown className={isLast ? undefined : SKIPPED_OFF_SCREEN}>{parsed}</Markdown>;
  const parts = text.match(PLAIN_PART) ?? [];
  return (
    <div className="whitespace-pre-wrap">
      {parts.map((part, index) => (
        <p key={index} className={isLast && index === parts.length - 1 ? undefined : SKIPPED_OFF_SCREEN}>
          {part.replace(/^\n/, '')}
        </p>
      ))}
    </div>
  );
});

/** Markdown of any length, which may still be growing. */
export default function StreamedMarkdown({ text }: { text: string }): ReactNode {
  const pieces = useMemo(() => markdownPieces(text), [text]);
  return (
    <div className="space-y-3">
      {pieces.map((piece, index) => (
        <Piece key={index} text={piece} isLast={index === pieces.length - 1} />
      ))}
    </div>
  );
}
