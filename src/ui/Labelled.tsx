import { clsx } from 'clsx';
import type { ReactNode } from 'react';

/** A label over a control, which then fills its width. */
export function Labelled({
  label,
  className,
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <label className={clsx('block min-w-0 space-y-1 *:block *:w-full', className)}>
      <span className="font-medium">{label}</span>
      {children}
    </label>
  );
}
