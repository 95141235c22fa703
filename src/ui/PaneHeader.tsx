import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface PaneHeaderProps {
  title?: ReactNode;
  children?: ReactNode;
  className?: string;
}

/** The bar on top of a pane. All have one height, so that their lines meet across the page. */
export function PaneHeader({ title, children, className }: PaneHeaderProps): ReactNode {
  return (
    <div className={clsx('flex h-11 shrink-0 items-center gap-1.5 border-b px-2', className)}>
      {title && <h2 className="shrink-0 px-1.5 text-sm font-semibold">{title}</h2>}
      {children}
    </div>
  );
}
