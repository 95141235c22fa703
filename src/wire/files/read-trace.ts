/** Reads any text that may hold an MCP conversation into a trace. */
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { clip } from '../describe';
import type { TraceEvent } from '../events';
import { dig, isObject } from '../json';
import { compact } from '../json-text';
import { maskedLog } from '../secrets';
import { LIMITS, type Trace } from '../trace';
import { isDesktopLog, readDesktopLog } from './desktop-log';
import { isTraceEvent } from './event-schema';
import { isInspectorEntry, unfoldEntries } from './inspector-export';
import { Refusal } from './refusal';
import { Runs, timeIn, type Logged } from './runs';
import { scan, type Found, type Skipped } from './scan';
import { TRACE_FORMAT } from './trace-file';

export interface Reading {
  format: 'trace' | 'messages' | 'inspector' | 'desktop';
  skipped: number;
  /** The first of the skipped lines, without credentials. */
  examples: Skipped[];
  /** Some bytes were not UTF-8. */
  garbled: boolean;
}

const MOST_EXAMPLES = 200;
const SLICE_MS = 25;
const ENVELOPE = ['id', 'method', 'params', 'result', 'error'];
const MEGABYTES = LIMITS.size / 2 ** 20;

/** One without `jsonrpc` is at fault, and is read so that this can be said. A structured log line has other keys. */
function isMessage(value: unknown): boolean {
  if (!isObject(value)) return false;
  if ('jsonrpc' in value) return true;
  const hasGist = 'method' in value || ('id' in value && ('result' in value || 'error' in value));
  return hasGist && Object.keys(value).every((key) => ENVELOPE.includes(key));
}

const isHeader = (value: unknown): boolean => dig(value, 'format') === TRACE_FORMAT.format;
const isBatch = (value: unknown): boolean => Array.isArray(value) && value.every(isMessage);

function* readJson(text: string, reading: Reading): Generator<TraceEvent | Logged | Skipped> {
  const isEvent = (value: unknown): boolean => dig(value, 'raw') !== undefined && isTraceEvent(value);
  const kinds = [isEvent, isMessage, isInspectorEntry, isBatch, isHeader];
  const entries: Found[] = [];
  let kind: (typeof kinds)[number] | undefined;
  const isWanted = (value: unknown): boolean => {
    kind = kinds.find((is) => is(value));
    // In a trace, a message outside an event is part of a line that is damaged.
    return kind !== undefined && (reading.format !== 'trace' || kind === isEvent || kind === isHeader);
  };
  for (const piece of scan(text, isWanted)) {
    if ('line' in piece) yield piece;
    else if (kind === isInspectorEntry) {
      reading.format = 'inspector';
      entries.push(piece);
    } else if (kind === isHeader) {
      const version = dig(piece.value, 'version');
      if (typeof version === 'number' && version > TRACE_FORMAT.version) throw new Refusal('newer', version);
      reading.format = 'trace';
    } else if (kind === isEvent) {
      reading.format = 'trace';
      yield piece.value as TraceEvent;
    } else {
      const { json, value, lead } = piece;
      yield* unfoldEntries(entries.splice(0));
      yield { raw: json.includes('\n') ? compact(json) : json, body: value, time: timeIn(lead) };
    }
  }
  yield* unfoldEntries(entries);
}

/** Fills an empty trace, in slices that leave the page responsive. Rejects with a `Refusal`. */
export async function readText(source: string, trace: Trace): Promise<Reading> {
  if (source.length > LIMITS.size) throw new Refusal('too-large', MEGABYTES);
  const text = source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const format = isDesktopLog(text) ? 'desktop' : 'messages';
  const reading: Reading = { format, skipped: 0, examples: [], garbled: false };
  const runs = new Runs();
  let due = performance.now() + SLICE_MS;
  for (const piece of format === 'desktop' ? readDesktopLog(text) : readJson(text, reading)) {
    if ('kind' in piece) trace.add(piece);
    else if ('raw' in piece) trace.add(runs.place(piece), piece.body);
    else if (reading.skipped++ < MOST_EXAMPLES) {
      reading.examples.push({ line: piece.line, text: clip(maskedLog(piece.text.slice(0, 2000)), 400) });
    }
    if (trace.missed > 0) {
      throw trace.entries.length < LIMITS.events
        ? new Refusal('too-large', MEGABYTES)
        : new Refusal('too-many', LIMITS.events);
    }
    if (performance.now() < due) continue;
    await new Promise((resolve) => setTimeout(resolve));
    due = performance.now() + SLICE_MS;
  }
  if (trace.entries.length > 0 || reading.format === 'trace') return reading;
  if (text.includes('\0')) throw new Refusal('not-text');
  throw reading.skipped === 0 ? new Refusal('empty') : new Refusal('no-messages', reading.skipped);
}

export async function readFile(file: Blob, trace: Trace): Promise<Reading> {
  if (file.size > LIMITS.size) throw new Refusal('too-large', MEGABYTES);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // A file that is still being written can end inside a character.
  const text = legacyHookDecode(bytes).replace(/\ufffd$/, '');
  return { ...(await readText(text, trace)), garbled: text.includes('\ufffd') };
}
