import type { ReactNode } from 'react';
import { eraseEverywhere } from '@/state/erase';
import { useText } from '@/state/language';
import { notifyError } from '@/state/notices';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';

export default function EraseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { app, common } = useText();
  return (
    <Dialog title={app.erase.label} closeLabel={common.close} onClose={onClose}>
      <p>{app.erase.warning}</p>
      <div className="mt-4 flex justify-end gap-2">
        <Button data-autofocus onClick={onClose}>
          {common.cancel}
        </Button>
        <Button
          variant="primary"
          className="bg-danger!"
          onClick={() => void eraseEverywhere().catch(notifyError)}
        >
          {app.erase.confirm}
        </Button>
      </div>
    </Dialog>
  );
}
