import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { approvalsOf, definitionOf } from '@/state/approvals';
import { useLab } from '@/state/lab';
import { Button } from '@/ui/Button';
import { lazy } from '@/ui/lazy';
import { JsonTree } from '@/views/json/JsonTree';
import { Disclosure } from '@/ui/Disclosure';
import { usePanelText } from '@/views/panel-text';

const DiffView = lazy(async () => ({ default: (await import('./DiffView')).DiffView }));

export default function ApprovalBox({ callId }: { callId: string }): ReactNode {
  const text = usePanelText().approval;
  const approval = useStore(approvalsOf(useLab()), ({ waiting }) => waiting[callId]);
  if (!approval) return null;
  const { tool, previous, decide } = approval;
  return (
    <div className="space-y-2 border-t bg-warning-soft/60 px-3 py-2.5">
      {previous && (
        <>
          <p className="font-semibold text-warning">{text.changed}</p>
          <DiffView before={previous} after={definitionOf(tool)} />
        </>
      )}
      <div>
        <p>
          {text.why} {tool.tool.annotations?.readOnlyHint && text.untrusted}
        </p>
        <Disclosure summary={text.definition}>
          <JsonTree text={definitionOf(tool)} />
        </Disclosure>
      </div>
      <div className="flex flex-wrap gap-1.5">
        <Button variant="primary" data-testid="approve-call" onClick={() => decide('once')}>
          {text.once}
        </Button>
        <Button onClick={() => decide('always')}>{text.always}</Button>
        <Button data-testid="deny-call" onClick={() => decide('deny')}>
          {text.deny}
        </Button>
      </div>
    </div>
  );
}
