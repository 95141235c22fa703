import type { LucideIcon } from 'lucide-react';

export interface MenuItem {
  label: string;
  hint?: string;
  icon?: LucideIcon;
  danger?: boolean;
  disabled?: boolean;
  /** Draws a line above it. */
  startsGroup?: boolean;
  run: () => void;
}
