import { useEffect, useState, type ReactNode } from 'react';
import type { Shared } from '@/course/sharing';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { notifyError } from '@/state/notices';
import { packPlayground } from '@/state/shared-playground';
import { useClassroomText } from '@/views/classroom-text';
import { ShareDialog } from '@/views/ShareDialog';

export default function SharePlayground({ onClose }: { onClose: () => void }): ReactNode {
  const about = useClassroomText().share.playground;
  const title = useText().app.share;
  const lab = useLab();
  const [shared, setShared] = useState<Shared>();
  useEffect(() => {
    packPlayground(lab).then((playground) => setShared({ kind: 'playground', playground }), notifyError);
  }, [lab]);
  return shared && <ShareDialog shared={shared} title={title} about={about} onClose={onClose} />;
}
