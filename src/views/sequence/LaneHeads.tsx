import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useText } from '@/state/language';
import { isSideLane, type Lanes } from '@/wire/lanes';

export const PARTY_COLOURS = {
  model: 'text-model',
  host: 'text-host',
  server: 'text-server',
  outside: 'text-muted',
};

export const percent = (fraction: number): string => `${(fraction * 100).toFixed(2)}%`;

export function LaneHeads({ lanes }: { lanes: Lanes }): ReactNode {
  const words = useText().inspector.lanes;
  const servers = lanes.all.filter(({ party }) => party === 'server').length;
  return (
    <div className="relative h-[3.9em] shrink-0 overflow-hidden border-b [scrollbar-gutter:stable]">
      <ul aria-label={words.label} className="sequence-lanes">
        {lanes.all.map(({ party, name, x }, at) => {
          const gaps = [lanes.all[at - 1], lanes.all[at + 1]].map((other) =>
            other ? Math.abs(other.x - x) : 1,
          );
          const title = party === 'server' ? (name ?? words.more(lanes.sharing)) : words[party];
          const crowded = party === 'server' && servers > 2;
          return (
            <li
              key={at}
              title={title}
              style={{
                left: percent(x),
                maxWidth: `min(${percent(Math.min(...gaps) * (crowded ? 1.85 : 1))}, 12em)`,
              }}
              className={clsx(
                'absolute w-max -translate-x-1/2 text-center leading-[1.35] *:truncate',
                // Names of neighbours take turns on two lines, which gives each twice the room.
                crowded && (lanes.all.length - at) % 2 === 0 ? 'top-[1.95em]' : 'top-[0.55em]',
              )}
            >
              <p className={clsx('font-semibold', !crowded && 'text-[1.08em]', PARTY_COLOURS[party])}>
                {title}
              </p>
              {!crowded && !isSideLane(name) && (
                <p className="text-[0.92em] text-muted">{words.roles[party]}</p>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
