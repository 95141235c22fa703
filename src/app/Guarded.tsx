import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { phraseOf } from '@/i18n/problem';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { Empty } from '@/ui/Empty';
import { Suspense } from '@/ui/lazy';

function Fault({ error, resetErrorBoundary }: FallbackProps): ReactNode {
  const text = useText();
  return (
    <Empty
      icon={TriangleAlert}
      title={text.app.paneFailed}
      actions={<Button onClick={resetErrorBoundary}>{text.common.retry}</Button>}
    >
      <p>{text.app.paneFailedHelp}</p>
      <p className="mt-2 font-mono text-xs wrap-anywhere">{phraseOf(error)(text)}</p>
    </Empty>
  );
}

/** Lets a pane load, and fail, without taking the others with it. */
export function Guarded({ resetKey, children }: { resetKey?: unknown; children: ReactNode }): ReactNode {
  const loading = useText().common.loading;
  return (
    <ErrorBoundary FallbackComponent={Fault} resetKeys={[resetKey]}>
      <Suspense fallback={<p className="m-auto p-6 text-muted">{loading}</p>}>{children}</Suspense>
    </ErrorBoundary>
  );
}
