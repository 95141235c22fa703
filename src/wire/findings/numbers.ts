import { clip, type Message } from './message';

/** A whole number of 16 digits or more, or any number with a huge exponent, where a JSON value may start. */
const SUSPECT = /[:,[]\s{0,64}(-?\d{16,}|-?[\d.]{1,32}[eE]\+?\d{3,})(?![\d.eE])/g;

/** Finds a number that changes when JavaScript reads it. The parsed message has lost it, so this reads the text. */
export function checkNumbers({
  event,
  body,
  report,
}: Pick<Message, 'event' | 'report'> & { body: unknown }): void {
  let rounded: Map<unknown, string> | undefined;
  SUSPECT.lastIndex = 0;
  for (let match = SUSPECT.exec(event.raw); match; match = SUSPECT.exec(event.raw)) {
    const written = match[1] ?? '';
    const read = Number(written);
    const survives =
      Number.isFinite(read) &&
      (/e/i.test(written) || String(read) === written || BigInt(read) === BigInt(written));
    if (!survives) (rounded ??= new Map()).set(read, written);
  }
  // Digits inside a string are safe, and match no value.
  if (rounded) visit(body, [], rounded, report);
}

function visit(
  value: unknown,
  path: (string | number)[],
  rounded: Map<unknown, string>,
  report: Message['report'],
): void {
  if (typeof value === 'number') {
    const written = rounded.get(value);
    if (written !== undefined) report('unsafe-number', [...path], clip(written), String(value));
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      path.push(key);
      visit(child, path, rounded, report);
      path.pop();
    }
  }
}
