import type { Entry } from '@/wire/entry';
import { now, type McpEvent, type ModelEvent } from '@/wire/events';
import { LIMITS, type Trace } from '@/wire/trace';

/** A message on its way. Exactly one of its two functions is called. */
export interface Passage {
  event: McpEvent | ModelEvent;
  body: unknown;
  /** Records the event, which the user may have altered, and hands it on. */
  cross: (event: McpEvent | ModelEvent) => void;
  /** Called in place of `cross` once a dropped message is recorded. */
  lost?: () => void;
}

/** Stop at every message, or only at those of one method, replies included. */
export type Breakpoint = 'all' | { method: string };

/** Holds a lab's messages while its wire is paused. They wait in one line, so none overtakes another. */
export class Gate {
  breakpoint: Breakpoint | undefined;
  /** The message at the head of the line, as it would be recorded. */
  held: Entry | undefined;
  readonly #trace: Trace;
  readonly #listeners = new Set<() => void>();
  #line: Passage[] = [];
  #head = 0;
  #size = 0;
  #moving = false;
  #heldSince: number | undefined;
  #timeHeld = 0;

  constructor(trace: Trace) {
    this.#trace = trace;
  }

  /** How many messages wait, the held one included. */
  get waiting(): number {
    return this.#line.length - this.#head;
  }

  pause(breakpoint: Breakpoint = 'all'): void {
    this.breakpoint = breakpoint;
    this.#advance();
  }

  resume(): void {
    this.breakpoint = undefined;
    this.#advance();
  }

  /** Lets the held message through, with other text if that is given. */
  step(raw?: string): void {
    this.#release(({ event, cross }) => {
      if (event.kind !== 'mcp' || raw === undefined || raw === event.raw) cross(event);
      else cross({ ...event, raw, touched: 'edited', original: event.original ?? event.raw });
    });
  }

  /** Records the held message, but its receiver never sees it. Only MCP messages can be dropped or delayed. */
  drop(): void {
    this.#release(({ event, body, cross, lost }) => {
      if (event.kind !== 'mcp') return cross(event);
      this.#trace.add({ ...event, time: now(), touched: 'dropped' }, body);
      lost?.();
    });
  }

  /** Others overtake it meanwhile, and the delay counts toward timeouts: that is what it is for. */
  delay(ms: number): void {
    this.#release(({ event, cross }) => {
      if (event.kind === 'mcp') this.setTimeout(() => cross({ ...event, touched: 'delayed' }), ms);
      else cross(event);
    });
  }

  enter(passage: Passage): void {
    if (!this.breakpoint && this.waiting === 0) return passage.cross(passage.event);
    this.#line.push(passage);
    this.#size += passage.event.raw.length;
    // A flood must not fill the memory from behind a held message.
    if (this.waiting > LIMITS.events || this.#size > LIMITS.size) this.breakpoint = undefined;
    this.#advance();
  }

  /** Lets out of turn the messages that must wait no longer, such as those of a connection that has ended. */
  flush(matches: (event: McpEvent | ModelEvent) => boolean): void {
    const waiting = this.#line.slice(this.#head);
    const leaving = waiting.filter(({ event }) => matches(event));
    if (leaving.length === 0) return;
    if (leaving[0] === waiting[0]) this.held = undefined;
    this.#line = waiting.filter(({ event }) => !matches(event));
    this.#head = 0;
    for (const { event, cross } of leaving) cross(event);
    this.#advance();
  }

  /** Records a model's request or reply when its turn comes, or as soon as `signal` aborts. */
  record(event: ModelEvent, body: unknown, signal?: AbortSignal): Promise<Entry | undefined> {
    return new Promise((resolve) => {
      const hurry = (): void => this.flush((other) => other === event);
      signal?.addEventListener('abort', hurry);
      const cross = (): void => {
        signal?.removeEventListener('abort', hurry);
        resolve(this.#trace.add({ ...event, time: now() }, body));
      };
      if (signal?.aborted) cross();
      else this.enter({ event, body, cross });
    });
  }

  /** Milliseconds on a clock that stands still while a message is held. */
  clock(): number {
    return (this.#heldSince ?? performance.now()) - this.#timeHeld;
  }

  /** A timeout on that clock. Gives the function that cancels it. */
  setTimeout(run: () => void, ms: number): () => void {
    const due = this.clock() + ms;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const arm = (): void => {
      clearTimeout(timer);
      if (this.held) return;
      timer = setTimeout(() => {
        cancel();
        run();
      }, due - this.clock());
    };
    const unsubscribe = this.subscribe(arm);
    const cancel = (): void => {
      clearTimeout(timer);
      unsubscribe();
    };
    arm();
    return cancel;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #release(act: (passage: Passage) => void): void {
    const passage = this.held && this.#line[this.#head++];
    if (!passage) return;
    this.held = undefined;
    act(passage);
    this.#advance();
  }

  #stopsAt({ event, body }: Passage): Entry | undefined {
    if (!this.breakpoint) return undefined;
    const entry = this.held ?? this.#trace.preview(event, body);
    return this.breakpoint === 'all' || entry.method === this.breakpoint.method ? entry : undefined;
  }

  #advance(): void {
    // Handing a message on can send another at once. It joins the line, and the running loop reaches it.
    if (this.#moving) return;
    this.#moving = true;
    try {
      for (let next = this.#line[this.#head]; next; next = this.#line[this.#head]) {
        this.held = this.#stopsAt(next);
        if (this.held) break;
        this.#head++;
        next.cross(next.event);
      }
    } finally {
      this.#moving = false;
    }
    if (this.waiting === 0) {
      this.#line = [];
      this.#head = this.#size = 0;
    }
    const moment = performance.now();
    this.#timeHeld += moment - (this.#heldSince ?? moment);
    this.#heldSince = this.held && moment;
    for (const listener of this.#listeners) listener();
  }
}

const gates = new WeakMap<Trace, Gate>();

/** The gate in front of a trace, which all of a lab's connections share. */
export function gateOf(trace: Trace): Gate {
  if (!gates.has(trace)) gates.set(trace, new Gate(trace));
  return gates.get(trace) as Gate;
}
