import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { loadFigureText } from '@/i18n/on-demand';
import { lazyText } from '@/views/lazy-text';

export const useFigureText = lazyText(loadFigureText);

const LOOKS = {
  model: 'border-model/40 bg-model-soft text-model',
  host: 'border-host/40 bg-host-soft text-host',
  server: 'border-server/40 bg-server-soft text-server',
  user: 'bg-sunken',
};

export function Party({
  kind,
  lit,
  className,
  children,
}: {
  kind: keyof typeof LOOKS;
  lit?: boolean;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      className={clsx(
        'grid place-content-center rounded-lg border px-2 py-2 text-center text-xs font-semibold transition-shadow',
        LOOKS[kind],
        lit && 'ring-2 ring-current',
        className,
      )}
    >
      {children}
    </div>
  );
}

/** A line between two parties. With a direction it is a message, and has a head. */
export function Arrow({
  to,
  label,
  className,
}: {
  to?: 'left' | 'right';
  label?: string;
  className?: string;
}): ReactNode {
  return (
    <div className={clsx('min-w-0 px-1 text-center text-2xs', to ? 'text-ink' : 'text-muted', className)}>
      <p className="min-h-4">{label}</p>
      <div aria-hidden className={clsx('flex h-2.5 items-center', !to && 'text-line-strong')}>
        {to === 'left' && <span className="border-y-5 border-r-7 border-y-transparent border-r-current" />}
        <span className="h-0.5 flex-1 bg-current" />
        {to === 'right' && <span className="border-y-5 border-l-7 border-y-transparent border-l-current" />}
      </div>
    </div>
  );
}

export function Caption({ children }: { children: ReactNode }): ReactNode {
  return <p className="mt-3! mb-0! min-h-16 text-pretty text-muted">{children}</p>;
}
