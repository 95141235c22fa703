import type { ReactNode } from 'react';
import { focusOf, useFocus } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { PaneHeader } from '@/ui/PaneHeader';
import { Split } from '@/ui/Split';
import { Tabs } from '@/ui/Tabs';
import { useMediaQuery } from '@/ui/use-media-query';
import { Guarded } from './Guarded';

export interface Column {
  id: 'side' | 'work' | 'wire';
  label: string;
  size?: string;
  content: ReactNode;
}

/** A lab's panes side by side or, on a narrow screen, as tabs that open on `first`. */
export function Columns({ columns, first }: { columns: Column[]; first: Column['id'] }): ReactNode {
  const text = useText();
  const lab = useLab();
  const narrow = useMediaQuery('(width < 900px)');
  const chosen = useFocus((focus) => focus.column);
  const parts = columns.map(({ id, label, size, content }) => ({
    id,
    size,
    minSize: id === 'side' ? '190px' : '300px',
    content: (
      <section aria-label={label} className="flex min-h-0 flex-1 flex-col">
        <Guarded key={id}>{content}</Guarded>
      </section>
    ),
  }));
  if (!narrow) return <Split direction="horizontal" label={text.common.resize} parts={parts} />;

  const shown = columns.find(({ id }) => id === chosen)?.id ?? first;
  return (
    <>
      {parts.find(({ id }) => id === shown)?.content}
      <PaneHeader className="border-t border-b-0 bg-surface">
        <Tabs
          label={text.app.panes.label}
          tabs={columns}
          selected={shown}
          onSelect={(column) => focusOf(lab).setState({ column })}
          className="flex-1 *:h-9 *:flex-1 *:justify-center"
        />
      </PaneHeader>
    </>
  );
}
