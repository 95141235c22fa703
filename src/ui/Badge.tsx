import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

const TONES = {
  plain: 'bg-sunken text-muted',
  model: 'bg-model-soft text-model',
  host: 'bg-host-soft text-host',
  server: 'bg-server-soft text-server',
  ok: 'bg-ok-soft text-ok',
  warning: 'bg-warning-soft text-warning',
  error: 'bg-danger-soft text-danger',
};

export function Badge({
  tone = 'plain',
  className,
  ...rest
}: ComponentProps<'span'> & { tone?: keyof typeof TONES }): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex shrink-0 items-center gap-1 rounded-md px-1.5 py-0.5 text-2xs font-medium whitespace-nowrap',
        TONES[tone],
        className,
      )}
      {...rest}
    />
  );
}
