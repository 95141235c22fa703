import { ArrowDownToLine, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { findingsOf } from '@/state/findings';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { LEVELS } from '@/views/sequence/SequenceRow';
import { LIMITS } from '@/wire/trace';
import { setFilter, useView, viewOf } from './view';

function Tally(): ReactNode {
  const words = useText().inspector;
  const lab = useLab();
  const { counts, checked } = findingsOf(lab);
  const only = useView((view) => view.filter.findings ?? false);
  const levels = (['error', 'warning', 'hint'] as const).filter((level) => counts[level] > 0);
  if (levels.length === 0 && !only) {
    if (checked === 0) return null;
    // A few events are always on their way to the checker, and saying so would flicker.
    if (lab.trace.entries.length - checked > 100) return <span className="px-2">{words.checking}</span>;
    return (
      <span className="flex items-center gap-1 truncate px-2">
        <Check aria-hidden size={13} className="shrink-0 text-ok" />
        {words.noFaults}
      </span>
    );
  }
  return (
    <Button
      variant="quiet"
      size="small"
      title={words.onlyFindings}
      aria-pressed={only}
      onClick={() => setFilter(lab, { findings: !only })}
      className="h-6!"
    >
      {levels.length === 0 && words.onlyFindings}
      {levels.map((level) => {
        const { Icon, colour } = LEVELS[level];
        return (
          <span key={level} className={`flex items-center gap-1 ${colour}`}>
            <Icon aria-hidden size={13} />
            {words.tally[level](counts[level])}
          </span>
        );
      })}
    </Button>
  );
}

/** Deliberately no live region: a screen reader would read out every message of a flood. */
export function StatusBar({ shown }: { shown: number }): ReactNode {
  const words = useText().inspector;
  const lab = useLab();
  const { entries, missed } = lab.trace;
  const following = useView((view) => view.following);
  return (
    <>
      {missed > 0 && (
        <p className="shrink-0 border-t bg-warning-soft px-3.5 py-1.5 text-xs text-warning">
          <span role="alert">{words.full(LIMITS.events, LIMITS.size / 2 ** 20)}</span> {words.missed(missed)}
        </p>
      )}
      <div className="flex h-8 shrink-0 items-center gap-1 overflow-hidden border-t bg-surface pr-1.5 pl-3.5 text-xs text-muted">
        <span className="truncate tabular-nums">{words.count(shown, entries.length)}</span>
        <Tally />
        <Button
          variant="quiet"
          size="small"
          icon={ArrowDownToLine}
          title={words.followHelp}
          aria-pressed={following}
          onClick={() => viewOf(lab).setState({ following: !following })}
          className="ml-auto h-6!"
        >
          <span className="@max-md/wire:sr-only">{words.follow}</span>
        </Button>
      </div>
    </>
  );
}
