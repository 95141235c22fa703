import { Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { IconButton } from '@/ui/Button';
import { lazy, Suspense } from '@/ui/lazy';

const SharePlayground = lazy(() => import('./SharePlayground'));

export function ShareButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Share2} label={useText().app.share} onClick={() => setOpen(true)} />
      <Suspense>{isOpen && <SharePlayground onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
