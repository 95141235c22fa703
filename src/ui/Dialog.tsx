import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { IconButton } from './Button';

interface DialogProps {
  title: ReactNode;
  closeLabel: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. A child with `data-autofocus` takes the focus. */
export function Dialog({ title, closeLabel, onClose, wide, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      // `close` comes a frame after Escape, late enough to shut whatever the next key has opened.
      onCancel={(event) => {
        if (event.target !== event.currentTarget || !event.cancelable) return;
        event.preventDefault();
        onClose();
      }}
      onClose={(event) => event.target === event.currentTarget && onClose()}
      className={clsx(
        'm-auto max-h-[88dvh] w-[calc(100vw-2rem)] animate-rise flex-col rounded-2xl border bg-raised text-ink shadow-popup backdrop:bg-[rgb(15_14_22/0.45)] open:flex',
        wide ? 'max-w-5xl' : 'max-w-lg',
      )}
    >
      <div className="flex items-center justify-between gap-3 py-3.5 pr-3.5 pl-5">
        <h2 id={titleId} className="min-w-0 text-base font-semibold wrap-anywhere">
          {title}
        </h2>
        <IconButton icon={X} label={closeLabel} onClick={onClose} />
      </div>
      <div className="min-h-0 overflow-y-auto px-5 pt-0.5 pb-5">{children}</div>
    </dialog>
  );
}
