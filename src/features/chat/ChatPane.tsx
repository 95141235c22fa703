import type { ReactNode } from 'react';

export function ChatPane(): ReactNode {
  return null;
}
