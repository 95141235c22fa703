import type { ReactNode } from 'react';
import { focusOf, useFocus } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { useProjectList } from '@/state/projects';
import { useServer } from '@/state/servers';
import { Trouble } from '@/views/Trouble';
import { ItemButton } from './ItemButton';
import { itemsOf } from './items';

const MOST_SHOWN = 100;

function ServerChips({ id, name }: { id: string; name: string }): ReactNode {
  const text = useText().explorer;
  const lab = useLab();
  const { listing, status } = useServer(id);
  const selected = useFocus((focus) => (focus.projectId === id ? focus.items[id] : undefined));
  const isUnderEditor = useFocus((focus) => focus.pane === 'code' && focus.projectId === id);
  const items = itemsOf(listing).slice(0, MOST_SHOWN);
  return (
    <div>
      <div role="group" aria-label={name} className="flex flex-wrap items-center gap-1">
        <button
          type="button"
          title={text.aboutServer}
          onClick={() => focusOf(lab).getState().showItem(id, undefined)}
          className="link mr-1.5 text-xs font-semibold text-server"
        >
          {name}
        </button>
        {items.map((item, index) => (
          <ItemButton
            chip
            key={index}
            projectId={id}
            item={item}
            selected={selected?.kind === item.kind && selected.name === item.name}
          />
        ))}
        {items.length === 0 && (
          <span className="text-xs leading-6.5 text-muted">
            {status === 'ready' ? text.nothingListed : text.status[status]}
          </span>
        )}
      </div>
      {!isUnderEditor && <Trouble id={id} />}
    </div>
  );
}

/** What every server offers, in a few lines: for a page with no column of servers. */
export function ItemChips(): ReactNode {
  return (
    <div className="max-h-[45%] shrink-0 space-y-1.5 overflow-y-auto border-b bg-surface px-4 py-2">
      {useProjectList().map(
        ({ id, name, kind }) => kind === 'server' && <ServerChips key={id} id={id} name={name} />,
      )}
    </div>
  );
}
