import { useEffect, useState, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { notifyError } from '@/state/notices';
import { DiffView } from '@/views/DiffView';
import { SequenceDiagram } from '@/views/sequence/SequenceDiagram';
import type { Entry } from '@/wire/entry';
import { PROTOCOL_VERSIONS } from '@/wire/events';
import { useToolText } from '../long-text';
import type { Trial } from './trial';

interface Side {
  trial: Trial;
  outcome?: Awaited<Trial['outcome']>;
  selected?: Entry;
  select: (index: number) => void;
}

function useSide(trial: Trial): Side {
  const [outcome, setOutcome] = useState<Side['outcome']>();
  const [chosen, select] = useState<number>();
  useEffect(() => void trial.outcome.then(setOutcome, notifyError), [trial]);
  return { trial, outcome, selected: trial.lab.trace.entries[chosen ?? outcome?.main ?? -1], select };
}

/** The message of the other era that plays the same part. */
function counterpart({ method, role }: Entry, rows: readonly Entry[]): Entry | undefined {
  const part = (name: string | undefined): string | undefined =>
    name === 'initialize' ? 'server/discover' : name;
  return rows.findLast((other) => other.role === role && part(other.method) === part(method));
}

function Exchange({ side, other }: { side: Side; other: Side }): ReactNode {
  const text = useText();
  const words = useToolText().eras;
  const { trace, era } = side.trial.lab;
  const { rows, spoken = era, failure } = side.outcome ?? {};
  const onSelect = (index: number): void => {
    side.select(index);
    const match = counterpart(trace.entries[index] as Entry, other.outcome?.rows ?? []);
    if (match) other.select(match.index);
  };
  const trouble = failure?.(text) ?? (spoken !== era && words.fellBack);
  return (
    <section
      data-testid={`era-${era}`}
      aria-label={words.names[era]}
      className="flex h-96 min-w-0 flex-col overflow-hidden rounded-xl border bg-page"
    >
      <h3 className="flex items-baseline gap-2 border-b bg-surface px-3.5 py-2">
        <b className="font-semibold">{PROTOCOL_VERSIONS[era]}</b>
        {words.names[era]}
        <span className="ml-auto text-xs text-muted">
          {rows ? words.messages(rows.filter(({ event }) => event.kind === 'mcp').length) : words.running}
        </span>
      </h3>
      <SequenceDiagram
        trace={trace}
        rows={rows}
        withModel={false}
        selected={side.selected?.index}
        onSelect={onSelect}
        following={!rows}
      />
      {trouble && (
        <p className="line-clamp-3 shrink-0 border-t bg-warning-soft px-3.5 py-1.5 text-xs text-warning wrap-anywhere">
          {trouble}
        </p>
      )}
    </section>
  );
}

export function Exchanges({ legacy, modern }: Record<'legacy' | 'modern', Trial>): ReactNode {
  const words = useToolText().eras;
  const [older, newer] = [useSide(legacy), useSide(modern)];
  return (
    <>
      <div className="grid gap-3 md:grid-cols-2">
        <Exchange side={older} other={newer} />
        <Exchange side={newer} other={older} />
      </div>
      {older.selected && newer.selected && (
        <div className="space-y-1.5">
          <h3 className="eyebrow">{words.difference}</h3>
          <DiffView before={older.selected.event.raw} after={newer.selected.event.raw} />
        </div>
      )}
    </>
  );
}
