import type { ReactNode } from 'react';
import { InspectorPane } from '@/features/inspector/InspectorPane';
import { MethodHeader } from '@/features/reference/MethodHeader';
import { LabContext } from '@/state/lab';
import { openMethodLab } from '@/state/method-lab';
import { useOpened } from '@/state/use-opened';
import { useMediaQuery } from '@/ui/use-media-query';
import { isMethod, type Method } from '@/wire/notes/methods';
import { NotFound } from './NotFound';

function Example({ method }: { method: Method }): ReactNode {
  const wide = useMediaQuery('(width >= 900px)');
  const opened = useOpened(() => ({ lab: openMethodLab(method) }));
  return (
    <>
      <MethodHeader method={method} />
      {opened && (
        <LabContext value={opened.lab}>
          <InspectorPane compose wide={wide} withModel={false} />
        </LabContext>
      )}
    </>
  );
}

export default function MethodPage({ method }: { method: string | undefined }): ReactNode {
  return isMethod(method) ? <Example key={method} method={method} /> : <NotFound />;
}
