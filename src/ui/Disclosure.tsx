import { useState, type ReactNode } from 'react';

/** Draws its content only while it is open. */
export function Disclosure({ summary, children }: { summary: string; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="w-fit py-1 text-xs text-muted hover:text-ink">{summary}</summary>
      {isOpen && <div className="mb-1 space-y-2 rounded-lg border bg-raised p-2.5">{children}</div>}
    </details>
  );
}
