import { useEffect, type ReactNode } from 'react';
import { ConnectButton } from '@/features/remote/ConnectButton';
import { LabContext } from '@/state/lab';
import { openPlayground } from '@/state/open-playground';
import { playground } from '@/state/playground';
import { setPreference } from '@/state/preferences';
import { Playground } from './Playground';

export default function PlayPage(): ReactNode {
  useEffect(() => void openPlayground(), []);
  return (
    <LabContext value={playground}>
      <Playground actions={<ConnectButton />} onEra={(era) => setPreference({ era })} />
    </LabContext>
  );
}
