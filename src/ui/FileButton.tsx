import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { buttonClass } from './Button';

type FileButtonProps = Omit<ComponentProps<'input'>, 'size' | 'onChange'> &
  NonNullable<Parameters<typeof buttonClass>[0]> & { icon?: LucideIcon; onFiles: (files: File[]) => void };

/** A real file input that looks like a button. */
export function FileButton({
  variant,
  size,
  icon: Icon,
  onFiles,
  className,
  children,
  ...rest
}: FileButtonProps): ReactNode {
  return (
    <label
      className={clsx(
        buttonClass({ variant, size }),
        'relative outline-host has-focus-visible:outline-2',
        className,
      )}
    >
      {Icon && <Icon aria-hidden size={14} />}
      {children}
      <input
        type="file"
        className="sr-only"
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          // Lets the same file be chosen again.
          input.value = '';
          if (files.length > 0) onFiles(files);
        }}
        {...rest}
      />
    </label>
  );
}
