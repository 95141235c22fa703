import { clsx } from 'clsx';
import { CircleAlert, Lightbulb, Pin, TriangleAlert } from 'lucide-react';
import { memo, useMemo, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { clip, describe, formatDuration } from '@/wire/describe';
import { isFailure, laneOf, type Entry } from '@/wire/entry';
import type { Level } from '@/wire/findings/finding';
import type { Lanes } from '@/wire/lanes';
import { routeOf } from '@/wire/route';
import { PARTY_COLOURS, percent } from './LaneHeads';

export const LEVELS = {
  error: { Icon: CircleAlert, colour: 'text-danger' },
  warning: { Icon: TriangleAlert, colour: 'text-warning' },
  hint: { Icon: Lightbulb, colour: 'text-muted' },
};

interface EventProps {
  entry: Entry;
  lanes: Lanes;
  label: string;
}

function Aside({ entry, lanes, label }: EventProps): ReactNode {
  const { kind } = entry.event;
  const { from } = lanes.place(entry);
  const colour = isFailure(entry) ? 'text-danger' : 'text-muted';
  return (
    <div
      style={kind === 'stdout' ? { left: percent(from), right: 0 } : { left: 0, right: percent(1 - from) }}
      className={clsx(
        'sequence-event absolute inset-y-0 flex items-center',
        kind !== 'stdout' && 'flex-row-reverse',
        colour,
      )}
    >
      <span
        className={clsx(
          'z-1 -mx-[0.25em] size-[0.5em] shrink-0 bg-current',
          kind === 'process' && 'rounded-full',
        )}
      />
      <span
        className={clsx(
          'mx-[0.7em] truncate rounded-[0.4em] px-[0.5em] text-[0.92em] leading-[1.8]',
          kind === 'process' ? 'bg-(--paper)' : 'bg-sunken font-mono',
        )}
      >
        {kind !== 'process' && <b className="mr-[0.7em] font-sans font-semibold">{kind}</b>}
        {label}
      </span>
    </div>
  );
}

function Message({ entry, lanes, label }: EventProps): ReactNode {
  const words = useText().inspector;
  const { event, role } = entry;
  const { from, to = from, shared } = lanes.place(entry);
  const route = routeOf(entry);
  const [left, width] = [Math.min(from, to), Math.abs(to - from)];
  const touched = event.kind === 'mcp' ? event.touched : undefined;
  const failed = isFailure(entry);
  const colour = failed ? 'text-danger' : event.kind === 'http' ? 'text-muted' : PARTY_COLOURS[route.from];
  // A label is centred on its arrow while it fits. Then it runs on to the right, and at last a little to the left.
  const outside = route.from === 'outside' || route.to === 'outside';
  const span = Math.max(1, left + width);
  const indent = {
    flex: `0 9999 ${percent(left / span)}`,
    minWidth: outside ? 0 : `calc(${percent(left)} - 6em)`,
  };
  return (
    <div className={clsx('sequence-event', colour)}>
      <div style={{ width: percent(span) }} className="absolute top-[0.3em] left-0 flex">
        <span style={indent} />
        <div style={{ minWidth: percent(width / span) }} className="flex justify-center px-[0.3em]">
          <span className="truncate bg-(--paper) px-[0.2em] font-mono leading-[1.4]">
            {touched && (
              <b className="mr-[0.5em] rounded-[0.3em] bg-warning-soft px-[0.35em] font-sans text-[0.88em] font-medium text-warning">
                {words.touched[touched]}
              </b>
            )}
            {shared && `${clip(laneOf(event) ?? '', 16)}: `}
            {failed && '✕ '}
            {label}
          </span>
        </div>
      </div>
      <div
        style={{ left: percent(left), width: percent(width) }}
        data-line={role === 'result' || role === 'error' ? 'reply' : role}
        data-leftward={to < from || undefined}
        data-lost={touched === 'dropped' || undefined}
        className="sequence-arrow"
      />
    </div>
  );
}

interface SequenceRowProps {
  id: string;
  entry: Entry;
  lanes: Lanes;
  position: number;
  count: number;
  height: number;
  /** Whether the diagram lets its rows be chosen. */
  choosable: boolean;
  state: 'selected' | 'related' | 'held' | undefined;
  duration: number | undefined;
  level: Level | undefined;
  pinned: boolean;
}

export const SequenceRow = memo(function SequenceRow(props: SequenceRowProps): ReactNode {
  const { entry, lanes, position, height, state, duration, level, pinned } = props;
  const text = useText();
  const words = text.inspector;
  const { label, summary } = useMemo(() => describe(entry, text), [entry, text]);
  const Event = entry.role === 'note' ? Aside : Message;
  const mark = level ? LEVELS[level] : pinned && { Icon: Pin, colour: 'text-host' };
  const aside = state === 'held' ? words.held : duration !== undefined && formatDuration(duration);
  const touched = entry.event.kind === 'mcp' && entry.event.touched && words.touched[entry.event.touched];
  const spoken = [
    label !== summary && label,
    summary,
    touched,
    aside,
    level && words.levels[level],
    pinned && words.pinned,
  ];
  return (
    <div
      id={props.id}
      role={props.choosable ? 'option' : 'listitem'}
      {...(props.choosable && { 'aria-selected': state === 'selected' })}
      aria-label={spoken.filter(Boolean).join(', ')}
      aria-posinset={position + 1}
      aria-setsize={props.count}
      title={summary}
      data-testid={state === 'held' ? 'held-row' : 'trace-row'}
      data-position={position}
      data-state={state}
      style={{ top: position * height, height }}
      className="sequence-row"
    >
      {mark && (
        <mark.Icon
          aria-hidden
          className={clsx('absolute top-[0.9em] left-[0.6em] size-[1.1em]', mark.colour)}
        />
      )}
      <div className="sequence-lanes">
        {lanes.all.map(({ x }) => (
          <span key={x} style={{ left: percent(x) }} className="sequence-lifeline" />
        ))}
        <Event entry={entry} lanes={lanes} label={label} />
      </div>
      {aside && (
        <span className="sequence-event absolute right-[0.6em] bottom-[0.25em] bg-(--paper) text-[0.92em] leading-[1.2] text-muted tabular-nums">
          {' '}
          {aside}
        </span>
      )}
    </div>
  );
});
