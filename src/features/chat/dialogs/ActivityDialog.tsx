import { useState, type ReactNode } from 'react';
import { useChat } from '@/state/chat';
import { useLanguage, useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Arguments } from '../Arguments';
import { StateBadge } from '../CallCard';
import type { DialogProps } from '../dialog';
import { usePanelText } from '@/views/panel-text';

const ROWS_AT_ONCE = 50;

export default function ActivityDialog({ onClose }: DialogProps): ReactNode {
  const { chat, common } = useText();
  const text = usePanelText().activity;
  const clock = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'short', timeStyle: 'medium' });
  const [count, setCount] = useState(ROWS_AT_ONCE);
  const calls = useChat((state) => state.turns)
    .flatMap(({ rounds }) => rounds.flatMap((round) => round.calls))
    .reverse();
  return (
    <Dialog wide={calls.length > 0} title={chat.activity} closeLabel={common.close} onClose={onClose}>
      {calls.length === 0 ? (
        <p className="text-muted">{text.none}</p>
      ) : (
        <table className="w-full text-left">
          <thead>
            <tr>
              {text.columns.map((column) => (
                <th key={column} className="eyebrow pr-4 pb-1.5">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {calls.slice(0, count).map((call) => (
              <tr key={call.id} className="border-t align-baseline *:py-2 *:pr-4">
                <td className="text-xs text-muted">{clock.format(call.time)}</td>
                <td className="w-1/2">
                  <span className="font-mono font-semibold wrap-anywhere">{call.tool}</span>{' '}
                  <span className="text-xs text-server">{call.server?.name}</span>
                  <Arguments value={call.arguments} />
                </td>
                <td>
                  {call.permit
                    ? text.permits[call.permit]
                    : text[call.state === 'denied' ? 'denied' : 'undecided']}
                </td>
                <td>
                  <StateBadge state={call.state} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {calls.length > count && <Button onClick={() => setCount(count + ROWS_AT_ONCE)}>{text.more}</Button>}
    </Dialog>
  );
}
