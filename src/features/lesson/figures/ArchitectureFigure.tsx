import { useEffect, useState, type ReactNode } from 'react';
import { useFocus } from '@/state/focus';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { useChanges } from '@/views/sequence/use-changes';
import { describe } from '@/wire/describe';
import { laneOf } from '@/wire/entry';
import { routeOf } from '@/wire/route';
import { Arrow, Caption, Party, useFigureText } from './parts';

/** Real messages take a millisecond, so each is held for long enough to be seen. */
const HOLD_MS = 900;

export default function ArchitectureFigure(): ReactNode {
  const { parties, architecture } = useFigureText();
  const text = useText();
  const { trace, autostart } = useLab();
  useChanges(trace);
  const selected = useFocus((focus) => focus.entry);
  const [replayed, setReplayed] = useState(-1);
  const { entries } = trace;
  // The replay begins at the first question; before that, it shows the latest message.
  const first = entries.findIndex(({ event }) => event.kind === 'model');
  const at = first < 0 ? entries.length - 1 : Math.max(first, replayed);
  const isBehind = at < entries.length - 1;
  useEffect(() => {
    const timer = isBehind ? setTimeout(() => setReplayed(at + 1), HOLD_MS) : undefined;
    return () => clearTimeout(timer);
  }, [at, isBehind]);

  const entry = entries[selected ?? at];
  const { from, to } = entry ? routeOf(entry) : {};
  const lane = entry && laneOf(entry.event);
  const modelWay = to === 'model' ? 'left' : from === 'model' ? 'right' : undefined;
  const serverWay = to && (to === 'server' ? 'right' : 'left');
  return (
    <>
      <div className="grid grid-cols-[auto_1fr_auto_1fr_auto] items-center">
        <Party kind="model" lit={to === 'model'}>
          {parties.model}
        </Party>
        <Arrow to={modelWay} label={architecture.modelApi} className="pb-4" />
        <Party kind="host" lit={to === 'host'} className="gap-3">
          {parties.host}
          {autostart.map((name) => (
            <span key={name} className="rounded border border-host/40 bg-raised px-1.5 py-1 font-normal">
              {parties.client}
            </span>
          ))}
        </Party>
        <div className="space-y-3 self-end pb-4">
          {autostart.map((name) => (
            <Arrow key={name} to={lane === name ? serverWay : undefined} label="MCP" />
          ))}
        </div>
        <div className="space-y-1 self-end pb-1">
          {autostart.map((name) => (
            <Party key={name} kind="server" lit={lane === name && to === 'server'}>
              {name}
            </Party>
          ))}
        </div>
      </div>
      <Caption>{entry ? describe(entry, text).summary : architecture.waiting}</Caption>
    </>
  );
}
