import { isFailure, type Entry } from '@/wire/entry';
import type { Era } from '@/wire/events';
import type { Checker } from '@/wire/findings/checker';
import type { Finding, Level } from '@/wire/findings/finding';
import type { Trace } from '@/wire/trace';
import { perLab } from './lab';
import { notifyError } from './notices';

const SLICE_MS = 12;
/** The rules are a large download, and a first answer in the chat should not queue behind it. */
const LOAD_AFTER_MS = { opening: 4000, outcome: 150 };
const FLOOD = { entries: 100, waitMs: 50 };
const LEVELS: readonly Level[] = ['error', 'warning', 'hint'];

let Loaded: typeof Checker | undefined;

export async function loadChecker(): Promise<void> {
  Loaded = (await import('@/wire/findings/checker')).Checker;
}

/** Whether the user now has something to look at: an answer, the result of a call of their own, a further server's list, or trouble. */
function isOutcome(entry: Entry, { entries, servers }: Trace): boolean {
  if (isFailure(entry) || (servers.length > 1 && entry.role === 'result' && entry.method?.endsWith('/list')))
    return true;
  if (entry.event.kind === 'model') return entry.role === 'result' && entry.toolUses?.length === 0;
  const request = entry.role === 'result' ? entries[entry.partner ?? -1]?.event : undefined;
  return (
    request?.kind === 'mcp' && request.cause === undefined && /\/(call|read|get)$/.test(entry.method ?? '')
  );
}

/** The faults in a trace. It is checked in slices as it grows, so the page stays responsive. */
class Findings {
  /** How many entries have been checked. */
  checked = 0;
  counts: Record<Level, number> = { error: 0, warning: 0, hint: 0 };
  readonly #trace: Trace;
  readonly #listeners = new Set<() => void>();
  #entries: readonly Entry[] = [];
  #found = new Map<number, Finding[]>();
  #checker: Checker | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #awaiting: keyof typeof LOAD_AFTER_MS | undefined;

  constructor(trace: Trace) {
    this.#trace = trace;
    trace.subscribe(() => this.#schedule());
    this.#schedule();
    if (Loaded) this.#work();
  }

  at(index: number): readonly Finding[] {
    return this.#found.get(index) ?? [];
  }

  /** The gravest level among an entry's findings. */
  readonly levelOf = (index: number): Level | undefined =>
    this.#found.has(index)
      ? LEVELS.find((level) => this.at(index).some((finding) => finding.level === level))
      : undefined;

  eraOf(index: number): Era | undefined {
    return this.#checker?.eraOf(index);
  }

  /** Loads the rules now, for someone who is about to read the findings. */
  hurry(): void {
    loadChecker().then(() => this.#work(), notifyError);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #schedule(): void {
    const { entries } = this.#trace;
    if (entries !== this.#entries) {
      this.#entries = entries;
      this.#found = new Map();
      this.#checker = undefined;
      this.checked = 0;
      this.counts = { error: 0, warning: 0, hint: 0 };
    }
    if (Loaded) {
      const { length } = entries;
      this.#timer ??= setTimeout(() => this.#workAfterFlood(length));
      return;
    }
    const latest = entries.at(-1);
    const awaiting = latest && isOutcome(latest, this.#trace) ? 'outcome' : 'opening';
    if (this.#awaiting === 'outcome' || this.#awaiting === awaiting) return;
    this.#awaiting = awaiting;
    setTimeout(() => this.hurry(), LOAD_AFTER_MS[awaiting]);
  }

  /** Recording comes first: while a flood lasts, the checking waits. */
  #workAfterFlood(lengthBefore: number): void {
    const { length } = this.#trace.entries;
    if (length - lengthBefore < FLOOD.entries) this.#work();
    else this.#timer = setTimeout(() => this.#workAfterFlood(length), FLOOD.waitMs);
  }

  #work(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!Loaded) return;
    this.#checker ??= new Loaded();
    const until = performance.now() + SLICE_MS;
    try {
      while (this.checked < this.#entries.length && performance.now() < until) {
        this.#check(this.#checker, this.#entries[this.checked++] as Entry);
      }
    } finally {
      if (this.checked < this.#entries.length) this.#schedule();
      for (const listener of this.#listeners) listener();
    }
  }

  #check(checker: Checker, entry: Entry): void {
    const found = checker.check(entry);
    if (found.length === 0) return;
    this.#found.set(entry.index, found);
    for (const { level } of found) this.counts[level]++;
  }
}

export const findingsOf = perLab((lab) => new Findings(lab.trace));
