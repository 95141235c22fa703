import type { ComponentProps, ReactNode } from 'react';
import { setAccount } from '@/state/keys';
import { notify } from '@/state/notices';
import { Button } from '@/ui/Button';
import { usePanelText } from '@/views/panel-text';

export function ForgetKey(look: ComponentProps<typeof Button>): ReactNode {
  const text = usePanelText().key;
  const forget = (): void => {
    setAccount('claude', undefined);
    notify({ message: () => text.forgotten });
  };
  return (
    <Button {...look} onClick={forget}>
      {text.forget}
    </Button>
  );
}
