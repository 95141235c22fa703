import type { ReactNode } from 'react';

export function InspectorPane(): ReactNode {
  return null;
}
