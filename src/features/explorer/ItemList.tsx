import type { ReactNode } from 'react';

export function ItemList(): ReactNode {
  return null;
}
