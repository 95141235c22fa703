import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
  actions?: ReactNode;
}

/** Says what will appear in a pane, and offers the way to get it. */
export function Empty({ icon: Icon, title, children, actions }: EmptyProps): ReactNode {
  return (
    <div className="flex h-full flex-col items-center justify-center-safe gap-1.5 p-6 text-center">
      <span className="mb-1.5 rounded-xl bg-sunken p-2.5 text-muted">
        <Icon aria-hidden size={20} />
      </span>
      <p className="text-base font-semibold">{title}</p>
      {children && <div className="max-w-sm text-pretty text-muted">{children}</div>}
      {actions && <div className="mt-2.5 flex flex-wrap justify-center gap-2">{actions}</div>}
    </div>
  );
}
