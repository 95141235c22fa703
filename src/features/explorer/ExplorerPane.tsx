import type { ReactNode } from 'react';
import { keyOf } from '@/state/explorer';
import { useFocus } from '@/state/focus';
import { useServer } from '@/state/servers';
import { describeItem } from './describe-item';
import { ItemChips } from './ItemChips';
import { ItemView } from './ItemView';
import { Overview } from './Overview';

/** `chips` lists the items here, where no other pane does. */
export default function ExplorerPane({ chips }: { chips?: boolean }): ReactNode {
  const projectId = useFocus((focus) => focus.projectId) ?? '';
  const item = useFocus((focus) => focus.items[projectId]);
  const { listing } = useServer(projectId);
  const described = item && describeItem(listing, item);
  return (
    <>
      {chips && <ItemChips />}
      <div className="min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto max-w-3xl space-y-4 px-5 py-4">
          {described ? (
            <ItemView key={keyOf(projectId, item)} projectId={projectId} item={item} described={described} />
          ) : (
            <Overview projectId={projectId} />
          )}
        </div>
      </div>
    </>
  );
}
