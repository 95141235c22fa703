import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const TONES = {
  info: { Icon: Info, box: 'bg-surface', accent: 'text-muted' },
  ok: { Icon: CircleCheck, box: 'border-ok/25 bg-ok-soft', accent: 'text-ok' },
  warning: { Icon: TriangleAlert, box: 'border-warning/25 bg-warning-soft', accent: 'text-warning' },
  error: { Icon: CircleAlert, box: 'border-danger/25 bg-danger-soft', accent: 'text-danger' },
};

interface CalloutProps extends Omit<ComponentProps<'div'>, 'title'> {
  tone?: keyof typeof TONES;
  title?: ReactNode;
  actions?: ReactNode;
}

export function Callout({
  tone = 'info',
  title,
  actions,
  className,
  children,
  ...rest
}: CalloutProps): ReactNode {
  const { Icon, box, accent } = TONES[tone];
  return (
    <div className={clsx('flex gap-2.5 rounded-xl border px-3 py-2.5 text-sm', box, className)} {...rest}>
      <Icon aria-hidden size={16} className={clsx('mt-0.5 shrink-0', accent)} />
      <div className="min-w-0 flex-1 space-y-1 wrap-anywhere">
        {title && <p className={clsx('font-semibold', tone !== 'info' && accent)}>{title}</p>}
        {children && <div>{children}</div>}
        {actions && <div className="flex flex-wrap gap-1.5 pt-1">{actions}</div>}
      </div>
    </div>
  );
}
