import { Plug } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { lazy, Suspense } from '@/ui/lazy';

const ConnectDialog = lazy(() => import('./ConnectDialog'));

export function ConnectButton(): ReactNode {
  const text = useText().servers;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon={Plug} data-testid="connect-server" onClick={() => setOpen(true)}>
        {text.connect}
      </Button>
      <Suspense>{open && <ConnectDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
