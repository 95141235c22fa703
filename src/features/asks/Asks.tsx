import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { asksOf } from '@/state/asks';
import { useLab } from '@/state/lab';
import { lazy, Suspense } from '@/ui/lazy';

const AskCard = lazy(() => import('./AskCard'));

/** The first question that waits for the user, whichever pane caused it. */
export function Asks(): ReactNode {
  const first = useStore(asksOf(useLab()), ({ waiting }) => waiting[0]);
  return <Suspense>{first && <AskCard key={first.id} waiting={first} />}</Suspense>;
}
