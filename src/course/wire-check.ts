import { bodyOf, type Entry } from '@/wire/entry';
import { dig, isObject, textAt, type JsonObject } from '@/wire/json';
import { fits, mismatchOf, type Pattern } from './pattern';
import { describe, type Failure } from './verdict';

/** The keys that say which event is meant. The others say what it should hold. */
const IDENTITY = ['kind', 'from', 'server', 'role', 'method', 'purpose', 'touched', 'name'];

/** The text of a result, whether from a tool, a resource or a prompt. */
export function textOfReply(reply: unknown): string {
  const blocks = ['content', 'contents', 'messages'].flatMap((key) => dig(reply, 'result', key) ?? []);
  return blocks
    .flatMap((block) => textAt(block, 'text') || textAt(block, 'content', 'text') || [])
    .join('\n');
}

/** An entry as patterns see it. Bodies are parsed only for a pattern that gets as far as asking. */
export function viewOf(entries: readonly Entry[], entry: Entry): JsonObject {
  const partner = entry.partner === undefined ? undefined : entries[entry.partner];
  const [request, reply] = entry.role === 'request' ? [entry, partner] : [partner, entry];
  return {
    ...entry.event,
    role: entry.role,
    method: entry.method ?? dig(entry.event, 'method'),
    get body() {
      return bodyOf(entry);
    },
    get request() {
      return request && bodyOf(request);
    },
    get reply() {
      return reply && bodyOf(reply);
    },
    get name() {
      return dig(this.request, 'params', 'name') ?? dig(this.request, 'params', 'uri');
    },
    get text() {
      return textOfReply(this.reply);
    },
  };
}

/** Names the connection of messages that a check copied into the learner's trace. They meet no goal. */
export const CHECK_CONNECTION = 'check-';

function matcher(entries: readonly Entry[], pattern: Pattern, from: number): (entry: Entry) => boolean {
  return (entry) =>
    entry.index >= from &&
    !('connection' in entry.event && entry.event.connection.startsWith(CHECK_CONNECTION)) &&
    fits(viewOf(entries, entry), pattern);
}

export function findEntry(entries: readonly Entry[], pattern: Pattern, from = 0): Entry | undefined {
  return entries.find(matcher(entries, pattern, from));
}

/** The latest event of the kind that was meant, and how it falls short. */
function nearMiss(entries: readonly Entry[], pattern: Pattern, from: number): Failure {
  const identity = Object.fromEntries(
    Object.entries(isObject(pattern) ? pattern : {}).filter(([key]) => IDENTITY.includes(key)),
  );
  const meant = entries.findLast(matcher(entries, identity, from));
  const mismatch = meant && mismatchOf(viewOf(entries, meant), pattern);
  if (meant && mismatch) return { reason: describe(mismatch), entry: meant.index };
  const label = [identity.method ?? identity.kind, identity.name]
    .filter((part) => typeof part === 'string')
    .join(' ');
  return { reason: ({ grading }) => grading.notSeen(label) };
}

/** Looks in a trace, from an index on, for events in order, and for one that must not be there. */
export function checkWire(
  entries: readonly Entry[],
  { sees, never }: { sees: Pattern[]; never?: Pattern },
  from = 0,
): Failure | undefined {
  const forbidden = never === undefined ? undefined : findEntry(entries, never, from);
  if (forbidden)
    return {
      reason: ({ grading }) => grading.forbidden(forbidden.event.raw.slice(0, 120)),
      entry: forbidden.index,
    };
  let next = from;
  for (const pattern of sees) {
    const found = findEntry(entries, pattern, next);
    if (!found) return nearMiss(entries, pattern, next);
    next = found.index + 1;
  }
  return undefined;
}

/** Turns a failure in a check's private trace into one that carries its messages with it. */
export function withEvidence(entries: readonly Entry[], { entry, ...failure }: Failure): Failure {
  const shown = [entries[entry ?? -1]?.partner, entry].flatMap((index) => entries[index ?? -1] ?? []);
  return { ...failure, evidence: shown.sort((a, b) => a.index - b.index).map(({ event }) => event) };
}
