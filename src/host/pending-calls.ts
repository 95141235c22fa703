import type { Progress, RequestOptions } from '@modelcontextprotocol/client';
import type { Phrase } from '@/i18n/catalogue';
import { Problem } from '@/i18n/problem';
import type { Gate } from './gate';

export interface Timeouts {
  /** How long a server may say nothing about a request. Progress starts it again. */
  quietMs: number;
  totalMs: number;
}

export interface WaitOptions extends Partial<Timeouts> {
  /** Cancels the request, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const TIMEOUTS: Timeouts = { quietMs: 60_000, totalMs: 600_000 };

/** The longest that a timer can wait. The SDK's timers know nothing of pauses, so ours stand in for them. */
export const NEVER = 2 ** 31 - 1;

/** The SDK reports each `input_required` round as progress, though no server sent any. */
const isRoundReport = ({ message }: Progress): boolean =>
  !!message?.startsWith('Fulfilling input required by');

/** One connection's unanswered requests. Their time stands still while the wire is paused or the user is asked. */
export class PendingCalls {
  readonly #gate: Gate;
  readonly #timeouts: Timeouts;
  readonly #rejections = new Set<(error: unknown) => void>();
  #ended: Problem | undefined;
  #asking = 0;
  #askedSince = 0;
  #timeAsked = 0;

  constructor(gate: Gate, timeouts?: Partial<Timeouts>) {
    this.#gate = gate;
    this.#timeouts = { ...TIMEOUTS, ...timeouts };
  }

  get ended(): boolean {
    return this.#ended !== undefined;
  }

  /** Waits for `send`, which hands the options that it is given to the SDK. */
  wait<Result>(options: WaitOptions, send: (options: RequestOptions) => Promise<Result>): Promise<Result> {
    const {
      signal,
      onProgress,
      quietMs = this.#timeouts.quietMs,
      totalMs = this.#timeouts.totalMs,
    } = options;
    if (this.#ended) return Promise.reject(this.#ended);
    if (signal?.aborted) return Promise.reject(signal.reason as Error);
    const request = new AbortController();
    let reject: (error: unknown) => void;
    const failure = new Promise<never>((_resolve, fail) => (reject = fail));
    const cancel = (error: unknown, reasonOnWire: string): void => {
      reject(error);
      request.abort(reasonOnWire);
    };
    const onAbort = (): void => cancel(signal?.reason, 'Cancelled by the user');
    const started = this.#clock();
    let heard = started;
    const stopTimers = [
      this.#at(
        () => heard + quietMs,
        () => cancel(new Problem((text) => text.host.silent(quietMs / 1000)), 'Timed out'),
      ),
      this.#at(
        () => started + totalMs,
        () => cancel(new Problem((text) => text.host.tooLong(totalMs / 1000)), 'Timed out'),
      ),
    ];
    const onprogress = (progress: Progress): void => {
      heard = this.#clock();
      if (!isRoundReport(progress)) onProgress?.(progress);
    };
    const onEnd = (error: unknown): void => {
      reject(error);
      // By then the transport has closed, so this only withdraws what the server had asked the user.
      queueMicrotask(() => request.abort('The connection ended'));
    };
    signal?.addEventListener('abort', onAbort);
    this.#rejections.add(onEnd);
    const sent = (async () =>
      send({ signal: request.signal, timeout: NEVER, onprogress: onProgress && onprogress }))();
    return Promise.race([failure, sent]).finally(() => {
      signal?.removeEventListener('abort', onAbort);
      this.#rejections.delete(onEnd);
      for (const stop of stopTimers) stop();
    });
  }

  async whileAsking<Result>(ask: () => Result | Promise<Result>): Promise<Result> {
    if (this.#asking++ === 0) this.#askedSince = this.#gate.clock();
    try {
      return await ask();
    } finally {
      if (--this.#asking === 0) this.#timeAsked += this.#gate.clock() - this.#askedSince;
    }
  }

  /** Rejects every request, now and later. The first reason given stands. */
  end(reason: Phrase): void {
    this.#ended ??= new Problem(reason);
    for (const reject of this.#rejections) reject(this.#ended);
  }

  #clock(): number {
    return (this.#asking > 0 ? this.#askedSince : this.#gate.clock()) - this.#timeAsked;
  }

  /** Runs when the clock reaches a time that may move later meanwhile. */
  #at(due: () => number, run: () => void): () => void {
    let stop: (() => void) | undefined;
    const check = (): void => {
      const left = due() - this.#clock();
      if (left > 0) stop = this.#gate.setTimeout(check, Math.min(left, NEVER));
      else run();
    };
    check();
    return () => stop?.();
  }
}
