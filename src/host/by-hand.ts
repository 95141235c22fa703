import type { Entry } from '@/wire/entry';
import type { Sender } from '@/wire/events';
import { tryParse } from '@/wire/json';
import { compact } from '@/wire/json-text';
import type { Tap } from './tap';

/** Text that is no request is owed no reply, but may draw an error soon after. */
const COMPLAINT_MS = 300;
const REPLY_MS = 60_000;

export interface HandOptions {
  /** The side whose message it pretends to be. */
  from?: Sender;
  /** How long a request waits for its reply. Paused time does not count. */
  timeoutMs?: number;
  /** Told as soon as the text has crossed. */
  onSent?: (entry: Entry) => void;
}

export interface HandExchange {
  /** Absent if the message was dropped, or the trace is full. */
  sent?: Entry;
  reply?: Entry;
}

/** On stdio a line break would end the message. Text that is on one line already stays exactly as it is. */
export function onOneLine(text: string): string {
  if (!/[\r\n]/.test(text)) return text;
  if (tryParse(text) !== undefined) return compact(text);
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .join('');
}

function replyTo(tap: Tap, sent: Entry, from: Sender, waitMs: number): Promise<Entry | undefined> {
  return new Promise((resolve) => {
    const finish = (reply?: Entry): void => {
      cancel();
      unsubscribe();
      resolve(reply);
    };
    const cancel = tap.gate.setTimeout(finish, waitMs);
    const { entries } = tap.trace;
    const unsubscribe = tap.trace.subscribe(() => {
      const latest = entries.at(-1);
      if (!latest || entries !== tap.trace.entries) return finish();
      const { event, role, partner, id } = latest;
      if (event.kind === 'model' || event.connection !== tap.connection) return;
      if (event.kind === 'process') return finish();
      if (event.kind !== 'mcp' || event.from === from) return;
      const complains = role === 'error' && partner === undefined && (id == null || id === sent.id);
      if (partner === sent.index || complains) finish(latest);
    });
  });
}

/** Sends any text, valid or not, past the SDK, which sees neither it nor its reply. Never rejects. */
export function sendByHand(tap: Tap, text: string, options: HandOptions = {}): Promise<HandExchange> {
  const { from = 'client', timeoutMs = REPLY_MS, onSent } = options;
  return new Promise((resolve) => {
    const onRecorded = (sent?: Entry): void => {
      if (!sent) return resolve({});
      onSent?.(sent);
      const waitMs = sent.role === 'request' ? timeoutMs : COMPLAINT_MS;
      void replyTo(tap, sent, from, waitMs).then((reply) => resolve({ sent, reply }));
    };
    if (tap.inject) tap.inject({ from, raw: onOneLine(text), touched: 'composed', onRecorded });
    else resolve({});
  });
}
