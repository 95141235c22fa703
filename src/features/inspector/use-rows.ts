import { useEffect, useMemo } from 'react';
import { findingsOf } from '@/state/findings';
import { focusOf } from '@/state/focus';
import { useLab } from '@/state/lab';
import type { Entry } from '@/wire/entry';
import { matcherFor, Sieve } from '@/wire/filter';
import { isFiltered, NO_FILTER, useView, viewOf } from './view';

/** The entries that the search and the filters leave. */
export function useRows(): readonly Entry[] {
  const lab = useLab();
  const findings = findingsOf(lab);
  const { entries } = lab.trace;
  const filter = useView((view) => view.filter);
  const pinned = useView((view) => (view.filter.pinned ? view.pinned : undefined));
  const passes = useMemo(() => {
    const matches = matcherFor(filter);
    return (entry: Entry): boolean =>
      (!pinned || pinned.has(entry.index)) &&
      (!filter.findings || findings.levelOf(entry.index) !== undefined) &&
      matches(entry);
  }, [filter, findings, pinned]);
  const sieve = useMemo(() => new Sieve(entries, passes), [entries, passes]);

  // Another pane can point at a message that is filtered out.
  useEffect(
    () =>
      focusOf(lab).subscribe((focus, before) => {
        const entry = focus.entry === before.entry ? undefined : lab.trace.entries[focus.entry ?? -1];
        if (entry && !passes(entry)) viewOf(lab).setState({ filter: NO_FILTER });
      }),
    [lab, passes],
  );

  return isFiltered(filter) ? sieve.upTo(filter.findings ? findings.checked : entries.length) : entries;
}
