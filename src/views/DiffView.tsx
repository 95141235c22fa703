import { useMemo, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { LongText } from '@/views/json/LongText';
import { diffMessages } from '@/wire/diff';

const LOOKS = {
  added: ['+', 'bg-ok-soft text-ok'],
  removed: ['−', 'bg-danger-soft text-danger'],
  same: [' ', 'text-muted'],
} as const;

/** What changed between two texts, line by line. JSON is first laid out with a member on each line. */
export function DiffView({ before, after }: { before: string; after: string }): ReactNode {
  const words = useText().inspector.diff;
  const parts = useMemo(() => diffMessages(before, after), [before, after]);
  if (!parts) return <p className="text-muted">{words.tooDifferent}</p>;
  if (parts.every(({ change }) => change === 'same'))
    return <p className="text-muted">{before === after ? words.same : words.onlySpaces}</p>;
  return (
    <div data-testid="diff" className="overflow-hidden rounded-lg border font-mono text-xs leading-5">
      {parts.map(({ change, lines }, position) => {
        if (change === 'skipped') {
          return (
            <p key={position} className="bg-surface px-2 font-sans text-muted">
              {words.unchanged(lines.length)}
            </p>
          );
        }
        const [sign, look] = LOOKS[change];
        return (
          <pre key={position} className={`px-2 whitespace-pre-wrap wrap-anywhere ${look}`}>
            <LongText text={lines.map((line) => `${sign} ${line}`).join('\n')} first={4000} />
          </pre>
        );
      })}
    </div>
  );
}
