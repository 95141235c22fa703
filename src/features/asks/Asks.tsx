import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { asksOf } from '@/state/asks';
import { useLab } from '@/state/lab';
import { lazy, Suspense } from '@/ui/lazy';

const AskCard = lazy(() => import('./AskCard'));

/** The first question that waits for the user, whichever pane caused it. */
export function Asks(): ReactNode {
  const [first, ...behind] = useStore(asksOf(useLab()), ({ waiting }) => waiting);
  return <Suspense>{first && <AskCard key={first.id} waiting={first} behind={behind.length} />}</Suspense>;
}
