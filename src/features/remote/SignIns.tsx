import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useLab } from '@/state/lab';
import { remotesOf } from '@/state/remotes';
import { lazy, Suspense } from '@/ui/lazy';

const SignInCard = lazy(() => import('./SignInCard'));

/** A card for each server that waits for the user to sign in. */
export function SignIns(): ReactNode {
  const signIns = useStore(remotesOf(useLab()), (state) => state.signIns);
  return (
    <Suspense>
      {Object.entries(signIns).map(
        ([id, request]) => request && <SignInCard key={id} id={id} request={request} />,
      )}
    </Suspense>
  );
}
