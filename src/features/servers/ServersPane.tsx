import type { ReactNode } from 'react';

/** `items` lists what the selected server offers. */
export function ServersPane({ items }: { items: ReactNode }): ReactNode {
  return <div className="flex min-h-0 flex-1 flex-col bg-surface">{items}</div>;
}
