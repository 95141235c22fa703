import { clsx } from 'clsx';
import type { KeyboardEvent, ReactNode } from 'react';

export interface Tab<Id extends string> {
  id: Id;
  label: ReactNode;
  testId?: string;
}

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly Tab<Id>[];
  selected: Id;
  onSelect: (id: Id) => void;
  className?: string;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Id extends string>({
  label,
  tabs,
  selected,
  onSelect,
  className,
}: TabsProps<Id>): ReactNode {
  const step = (event: KeyboardEvent<HTMLElement>, from: number): void => {
    const direction = STEPS[event.key];
    if (!direction) return;
    const next = event.currentTarget.parentElement?.children[(from + direction + tabs.length) % tabs.length];
    if (!(next instanceof HTMLElement)) return;
    next.focus();
    next.click();
  };
  return (
    <div
      role="tablist"
      aria-label={label}
      className={clsx('flex min-w-0 items-center gap-0.5 overflow-x-auto', className)}
    >
      {tabs.map((tab, index) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          data-testid={tab.testId}
          aria-selected={tab.id === selected}
          tabIndex={tab.id === selected ? 0 : -1}
          onClick={() => onSelect(tab.id)}
          onKeyDown={(event) => step(event, index)}
          className="flex h-7 shrink-0 items-center gap-1.5 rounded-md px-2.5 text-sm font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-selected:bg-sunken aria-selected:text-ink"
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
