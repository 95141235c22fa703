import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { useFocus, type Item } from '@/state/focus';
import { useText } from '@/state/language';
import { useServer } from '@/state/servers';
import { ItemButton, KIND_ICONS } from './ItemButton';
import { itemsOf, KINDS, matching, type ListedItem } from './items';

const SEARCH_FROM = 15;
/** A model can be offered only so many tools, while resources run to thousands. */
const AT_ONCE: Record<Item['kind'], number> = { tool: 500, resource: 100, template: 100, prompt: 100 };

function Group({
  projectId,
  kind,
  items,
}: {
  projectId: string;
  kind: Item['kind'];
  items: ListedItem[];
}): ReactNode {
  const text = useText().explorer;
  const selected = useFocus((focus) => focus.items[projectId]);
  const [count, setCount] = useState(AT_ONCE[kind]);
  const Icon = KIND_ICONS[kind];
  if (items.length === 0) return null;
  return (
    <div role="group" aria-label={text.kinds[kind]}>
      <p className="flex items-center gap-1.5 px-2 pt-2 pb-1 text-2xs text-muted">
        <Icon aria-hidden size={11} className="shrink-0" />
        <span className="shrink-0 font-semibold">{text.kinds[kind]}</span>
        <span className="truncate">{text.chosenBy[kind]}</span>
      </p>
      {items.slice(0, count).map((item, index) => (
        <ItemButton
          key={index}
          projectId={projectId}
          item={item}
          selected={selected?.kind === kind && selected.name === item.name}
        />
      ))}
      {items.length > count && (
        <button
          type="button"
          className="link px-2 py-1 text-xs text-muted"
          onClick={() => setCount(count + 500)}
        >
          {text.more(items.length - count)}
        </button>
      )}
    </div>
  );
}

/** What the selected server offers. */
export function ItemList(): ReactNode {
  const text = useText().explorer;
  const projectId = useFocus((focus) => focus.projectId) ?? '';
  const { listing, status } = useServer(projectId);
  const [query, setQuery] = useState('');
  const settledQuery = useDeferredValue(query);
  const all = useMemo(() => itemsOf(listing), [listing]);
  const shown = useMemo(() => matching(all, settledQuery), [all, settledQuery]);
  return (
    <div className="pb-1">
      {(all.length >= SEARCH_FROM || query) && (
        <input
          type="search"
          data-testid="item-search"
          aria-label={text.search(all.length)}
          placeholder={text.search(all.length)}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          className="field mt-1.5 min-h-7 w-full text-xs"
        />
      )}
      {KINDS.map((kind) => (
        <Group
          key={kind}
          projectId={projectId}
          kind={kind}
          items={shown.filter((item) => item.kind === kind)}
        />
      ))}
      {shown.length === 0 && status === 'ready' && (
        <p className="px-2 py-1.5 text-xs text-muted">{query ? text.noMatch : text.nothingListed}</p>
      )}
    </div>
  );
}
