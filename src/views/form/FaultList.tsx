import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useText } from '@/state/language';
import type { Fault } from './read-form';

const MOST_SHOWN = 6;

/** Faults that have no field to stand beside. */
export function FaultList({ faults, tone }: { faults: readonly Fault[]; tone?: 'warning' }): ReactNode {
  const text = useText();
  if (faults.length === 0) return null;
  return (
    <ul className={clsx('space-y-0.5 text-xs wrap-anywhere', tone && 'text-warning')}>
      {faults.slice(0, MOST_SHOWN).map(({ path, message }, index) => (
        <li key={index}>
          {path.length > 0 && <code className="mr-1.5">{path.join('.')}</code>}
          {message(text)}
        </li>
      ))}
    </ul>
  );
}
