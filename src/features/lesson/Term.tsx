import { useState, type ReactNode } from 'react';
import { lazy, Suspense } from '@/ui/lazy';

const TermPopup = lazy(() => import('./TermPopup'));

/** A word of the glossary, which explains itself when it is clicked. */
export function Term({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-expanded={anchor !== undefined}
        onClick={(event) => setAnchor(event.currentTarget)}
        className="underline decoration-muted decoration-dotted underline-offset-3 hover:decoration-solid"
      >
        {children}
      </button>
      <Suspense>
        {anchor && <TermPopup id={id} anchor={anchor} onClose={() => setAnchor(undefined)} />}
      </Suspense>
    </>
  );
}
