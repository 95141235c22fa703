import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const VARIANTS = {
  primary: 'bg-ink text-page enabled:hover:opacity-85',
  secondary: 'border bg-raised shadow-card hover:border-line-strong',
  quiet: 'text-muted hover:bg-sunken hover:text-ink aria-pressed:bg-host-soft aria-pressed:text-host',
};

const SIZES = {
  small: 'h-7 gap-1.5 rounded-md px-2 text-xs',
  medium: 'h-8 gap-1.5 rounded-lg px-3 text-sm',
  large: 'h-11 gap-2 rounded-xl px-5 text-base',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

/** For a link or a label that should look like a button. */
export function buttonClass({ variant = 'secondary', size = 'medium' }: Look = {}): string {
  return clsx(
    'inline-flex shrink-0 cursor-pointer items-center justify-center font-medium whitespace-nowrap transition-colors disabled:cursor-default disabled:opacity-50',
    VARIANTS[variant],
    SIZES[size],
  );
}

type ButtonProps = ComponentProps<'button'> & Look & { icon?: LucideIcon };

export function Button({ variant, size, icon: Icon, className, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={clsx(buttonClass({ variant, size }), className)} {...rest}>
      {Icon && <Icon aria-hidden size={size === 'large' ? 17 : 14} className="shrink-0" />}
      {children}
    </button>
  );
}

/** A button with no text. Its label is its tooltip and its accessible name. */
export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Button
      variant="quiet"
      size="small"
      aria-label={label}
      title={label}
      className={clsx('aspect-square px-0!', className)}
      {...rest}
    />
  );
}
