import type { ReactNode } from 'react';

export default function ExplorerPane(): ReactNode {
  return null;
}
