import { useMemo } from 'react';
import { useLab } from '@/state/lab';
import { useChanges } from '@/views/sequence/use-changes';
import { clip } from '@/wire/describe';
import { Sieve } from '@/wire/filter';

const MOST_OPTIONS = 200;

export function optionsFor(names: Iterable<string>): [string, string][] {
  return [...new Set(names)].slice(0, MOST_OPTIONS).map((name) => [name, clip(name)]);
}

/** The methods that occur in the trace, in alphabetical order. */
export function useMethods(): string[] {
  const { trace } = useLab();
  useChanges(trace);
  const { entries } = trace;
  const firsts = useMemo(() => {
    const seen = new Set<string | undefined>([undefined]);
    return new Sieve(entries, ({ method }) => seen.size <= MOST_OPTIONS && seen.size < seen.add(method).size);
  }, [entries]);
  return firsts
    .upTo(entries.length)
    .map(({ method = '' }) => method)
    .sort();
}
