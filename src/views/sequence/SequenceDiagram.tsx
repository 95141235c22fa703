import { clsx } from 'clsx';
import { useId, useMemo, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { durationOf, type Entry } from '@/wire/entry';
import type { Level } from '@/wire/findings/finding';
import { Lanes } from '@/wire/lanes';
import { relatedTo } from '@/wire/pairing';
import type { Trace } from '@/wire/trace';
import { LaneHeads, percent } from './LaneHeads';
import { SequenceRow } from './SequenceRow';
import { useChanges } from './use-changes';
import { useRowWindow } from './use-row-window';

interface SequenceDiagramProps {
  trace: Trace;
  /** The entries to draw, in the trace's order. The default is all. */
  rows?: readonly Entry[];
  /** The servers that get a lane. The default is those of the trace. */
  servers?: readonly string[];
  withModel?: boolean;
  /** The index of an entry, which is scrolled into view. */
  selected?: number;
  /** With `selected`, the other end of a selected range. */
  anchor?: number;
  /** Without it the diagram is only a picture. `extend` says that Shift was down. */
  onSelect?: (index: number, extend: boolean) => void;
  /** Whether the newest row stays in view. */
  following?: boolean;
  onFollowing?: (following: boolean) => void;
  /** Leaves durations out, where they would only measure a pause. */
  untimed?: boolean;
  /** A message that waits at the gate, drawn after the last row. */
  held?: Entry;
  levelOf?: (index: number) => Level | undefined;
  pinned?: ReadonlySet<number>;
  /** Every size follows the font size set here. The diagram fills a flex column, or a height set here. */
  className?: string;
}

/** The position of the first row at or after an entry. */
function positionOf(rows: readonly Entry[], index: number): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((rows[middle] as Entry).index < index) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function SequenceDiagram(props: SequenceDiagramProps): ReactNode {
  const {
    trace,
    rows = trace.entries,
    servers = trace.servers,
    withModel = true,
    className = 'text-xs',
  } = props;
  const { selected = -1, anchor = selected, onSelect, following = false, onFollowing, held } = props;
  useChanges(trace);
  const words = useText().inspector;
  const id = useId();
  const serverCount = servers.length;
  const lanes = useMemo(
    () => new Lanes(servers.slice(0, serverCount), withModel),
    [servers, serverCount, withModel],
  );

  const count = rows.length + (held ? 1 : 0);
  const at = positionOf(rows, selected);
  const current = rows[at]?.index === selected ? at : undefined;
  const wish = useMemo(() => [rows, selected, current], [rows, selected, current]);
  const { scroller, onScroll, rowHeight, perPage, first, end } = useRowWindow({
    count,
    following,
    onFollowing,
    wanted: current,
    wish,
  });

  const chosen = trace.entries[selected];
  const isRelated = chosen && relatedTo(chosen, trace.entries);
  const stateOf = (entry: Entry): 'selected' | 'related' | 'held' | undefined => {
    if (entry === held) return 'held';
    if (entry.index >= Math.min(selected, anchor) && entry.index <= Math.max(selected, anchor))
      return 'selected';
    return isRelated?.(entry) ? 'related' : undefined;
  };

  const onClick = (event: MouseEvent): void => {
    const entry =
      rows[Number((event.target as Element).closest<HTMLElement>('[data-position]')?.dataset.position)];
    if (entry) onSelect?.(entry.index, event.shiftKey);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const from = chosen ? at : first === 0 ? 0 : end;
    const partner = positionOf(rows, chosen?.partner ?? selected);
    const target = {
      ArrowDown: current === undefined ? from : from + 1,
      ArrowUp: from - 1,
      PageDown: from + perPage,
      PageUp: from - perPage,
      Home: 0,
      End: rows.length,
      ArrowLeft: Math.min(partner, from),
      ArrowRight: Math.max(partner, from),
    }[event.key];
    const entry =
      target === undefined || event.altKey ? undefined : rows[Math.max(0, Math.min(target, rows.length - 1))];
    if (!entry) return;
    event.preventDefault();
    onSelect?.(entry.index, event.shiftKey);
  };

  const drawn = Array.from({ length: Math.max(0, end - first) }, (_, offset) => {
    const position = first + offset;
    const entry = rows[position] ?? (held as Entry);
    return (
      <SequenceRow
        key={entry === held ? 'held' : entry.index}
        id={`${id}-${position}`}
        entry={entry}
        lanes={lanes}
        position={position}
        count={count}
        height={rowHeight}
        choosable={onSelect !== undefined}
        state={stateOf(entry)}
        duration={props.untimed ? undefined : durationOf(entry, trace.entries)}
        level={props.levelOf?.(entry.index)}
        pinned={props.pinned?.has(entry.index) ?? false}
      />
    );
  });
  const choosing = onSelect && {
    onClick,
    onKeyDown,
    'aria-multiselectable': true,
    'aria-activedescendant':
      current !== undefined && current >= first && current < end ? `${id}-${current}` : undefined,
  };
  return (
    <div className={clsx('sequence flex min-h-0 flex-1 flex-col', className)}>
      <LaneHeads lanes={lanes} />
      <div
        ref={scroller}
        {...(drawn.length > 0 && {
          role: onSelect ? 'listbox' : 'list',
          'aria-label': words.events,
          tabIndex: 0,
          ...choosing,
        })}
        onScroll={onScroll}
        className="min-h-0 flex-1 overflow-x-hidden overflow-y-auto -outline-offset-2 [overflow-anchor:none] [scrollbar-gutter:stable]"
      >
        <div role="none" style={{ height: count * rowHeight }} className="relative min-h-full">
          <div aria-hidden className="sequence-lanes">
            {lanes.all.map(({ x }) => (
              <span key={x} style={{ left: percent(x) }} className="sequence-lifeline" />
            ))}
          </div>
          {drawn}
        </div>
      </div>
    </div>
  );
}
