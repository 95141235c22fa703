import type { ReactNode } from 'react';
import { isLoopback } from '@/host/remote/address';
import { Callout } from '@/ui/Callout';
import { useClassroomText } from './classroom-text';

/** Warns that a link to this page is of no use to anyone else. */
export function LocalAddressNote(): ReactNode {
  const text = useClassroomText().share;
  return isLoopback(new URL(location.href)) && <Callout tone="warning">{text.local}</Callout>;
}
