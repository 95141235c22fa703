/** The official Inspector's export: an array of entries, in which a request holds its own response. */
import type { Sender } from '../events';
import { dig, isObject, textAt } from '../json';
import { compact, JsonText } from '../json-text';
import type { Logged } from './runs';
import type { Found } from './scan';
import { otherSide } from './senders';

export function isInspectorEntry(value: unknown): boolean {
  return (
    /^(?:request|response|notification)$/.test(textAt(value, 'direction')) && isObject(dig(value, 'message'))
  );
}

function partsOf({ json, value }: Found): { message: Logged; response?: Logged } {
  const text = new JsonText(json);
  const part = (key: string, time: number, from: Sender | undefined): Logged => ({
    raw: compact(text.slice(text.find(text.root, key) ?? text.root)),
    body: dig(value, key),
    time,
    from,
  });
  const [stamp, duration, origin] = ['timestamp', 'duration', 'origin'].map((key) => dig(value, key));
  const time = (typeof stamp === 'number' ? stamp : Date.parse(textAt(stamp))) || 0;
  const from = origin === 'client' || origin === 'server' ? origin : undefined;
  const answered = time && time + (typeof duration === 'number' ? Math.max(0, duration) : 0);
  return {
    message: part('message', time, from),
    response: isObject(dig(value, 'response'))
      ? part('response', answered, from && otherSide(from))
      : undefined,
  };
}

/** The messages of the entries, in the order in which they crossed. */
export function unfoldEntries(entries: readonly Found[]): Logged[] {
  const parts = entries.map(partsOf);
  if ((parts[0]?.message.time ?? 0) > (parts.at(-1)?.message.time ?? 0)) parts.reverse();
  const placed: [Logged, place: number][] = [];
  // Within one millisecond, a response comes after the server's notifications and before the client goes on.
  const clientGoesOn = new Map<number, number>();
  for (const [place, { message, response }] of [...parts.entries()].reverse()) {
    placed.push([message, place]);
    if (response) placed.push([response, (clientGoesOn.get(response.time) ?? parts.length) - 0.5]);
    if (message.from !== 'server') clientGoesOn.set(message.time, place);
  }
  return placed
    .sort(([a, first], [b, second]) => a.time - b.time || first - second)
    .map(([logged]) => logged);
}
