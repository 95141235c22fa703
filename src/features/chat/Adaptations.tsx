import { clsx } from 'clsx';
import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Adaptation } from '@/agent/convert/adaptation';
import { usePanelText } from '@/views/panel-text';

export default function Adaptations({
  adaptations,
  className,
}: {
  adaptations: Adaptation[];
  className?: string;
}): ReactNode {
  const text = usePanelText();
  return (
    <ul
      data-testid="adaptations"
      aria-label={text.adapted}
      className={clsx('space-y-0.5 text-xs text-muted', className)}
    >
      {adaptations.map(({ kind, subject }, index) => (
        <li key={index} className="flex gap-2 wrap-anywhere">
          <Shuffle aria-hidden size={13} className="mt-0.5 shrink-0 text-host" />
          {text.adaptations[kind](subject)}
        </li>
      ))}
    </ul>
  );
}
