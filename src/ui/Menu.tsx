import { useState, type MouseEvent, type ReactNode } from 'react';
import { lazy, Suspense } from './lazy';
import type { MenuItem } from './menu-item';

const MenuPopup = lazy(() => import('./MenuPopup'));

interface TriggerProps {
  'aria-haspopup': 'menu';
  'aria-expanded': boolean;
  onClick: (event: MouseEvent<HTMLElement>) => void;
}

interface MenuProps {
  items: MenuItem[];
  /** Renders the button that opens it. */
  children: (trigger: TriggerProps) => ReactNode;
}

/** The popup's library loads on the first click, which keeps it out of the first load. */
export function Menu({ items, children }: MenuProps): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      {children({
        'aria-haspopup': 'menu',
        'aria-expanded': anchor !== undefined,
        onClick: (event) => setAnchor(anchor ? undefined : event.currentTarget),
      })}
      <Suspense>
        {anchor && <MenuPopup anchor={anchor} items={items} onClose={() => setAnchor(undefined)} />}
      </Suspense>
    </>
  );
}
