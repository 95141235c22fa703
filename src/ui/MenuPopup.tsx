import { Menu } from '@base-ui/react/menu';
import { clsx } from 'clsx';
import { Fragment, type ReactNode } from 'react';
import type { MenuItem } from './menu-item';

interface MenuPopupProps {
  anchor: HTMLElement;
  items: MenuItem[];
  onClose: () => void;
}

export default function MenuPopup({ anchor, items, onClose }: MenuPopupProps): ReactNode {
  return (
    <Menu.Root open onOpenChange={(open) => open || onClose()}>
      <Menu.Portal container={anchor.closest<HTMLElement>('dialog, main, header')}>
        <Menu.Positioner anchor={anchor} align="start" sideOffset={4} positionMethod="fixed" className="z-50">
          <Menu.Popup
            finalFocus={() => anchor}
            className="max-h-(--available-height) max-w-80 min-w-44 overflow-y-auto rounded-xl border bg-raised p-1 shadow-popup outline-none"
          >
            {items.map(({ label, hint, icon: Icon, danger, disabled, startsGroup, run }) => (
              <Fragment key={label}>
                {startsGroup && <Menu.Separator className="my-1 border-t" />}
                <Menu.Item
                  disabled={disabled}
                  onClick={run}
                  className={clsx(
                    'flex cursor-pointer gap-2.5 rounded-lg px-2.5 py-1.5 text-sm outline-none data-disabled:cursor-default data-disabled:opacity-50 data-highlighted:bg-sunken',
                    danger && 'text-danger',
                  )}
                >
                  {Icon && <Icon aria-hidden size={14} className="mt-1 shrink-0 opacity-70" />}
                  <span className="min-w-0">
                    {label}
                    {hint && <span className="block text-xs text-muted">{hint}</span>}
                  </span>
                </Menu.Item>
              </Fragment>
            ))}
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}
