import type { Era } from '../events';
import type { JsonObject } from '../json';

/** What later messages are judged by. It keeps none of a request's bulk. */
export interface Request {
  readonly id: unknown;
  readonly method: string;
  readonly era?: Era;
  /** The tool, prompt or URI that it names, or the cursor of a list. */
  readonly target?: string;
  readonly asTask: boolean;
  /** A modern request's own capabilities, until it is answered. */
  capabilities?: JsonObject;
  /** After `cancelled` the other side may still be talking. After `lost` the id is free again. */
  state: 'open' | 'cancelled' | 'lost' | 'answered';
  /** Earlier requests with the same id that are still owed a reply. */
  shadowed: number;
  /** Its result was a task, so its work goes on. */
  continues?: boolean;
  askedBack?: boolean;
}

/** The requests that one side has sent. A Map tells `1` from `"1"`, as JSON-RPC does. */
export class Ledger {
  readonly #requests = new Map<unknown, Request>();
  firstId: unknown;
  /** How many have no reply yet. */
  waiting = 0;
  /** The latest notification from this side that has not been answered by mistake. */
  notification?: string;
  /** This side sent something whose id could not be read, so an error without an id is fair. */
  unreadable = false;

  get(id: unknown): Request | undefined {
    return this.#requests.get(id);
  }

  add(request: Request): void {
    this.firstId ??= request.id;
    this.#requests.set(request.id, request);
  }

  /** Ids nearly always count up, so one that is below the first recorded was sent before it. */
  isBeforeFirst(id: unknown): boolean {
    if (this.firstId === undefined) return true;
    const [prefix, count] = splitCounter(id);
    const [firstPrefix, firstCount] = splitCounter(this.firstId);
    return typeof id === typeof this.firstId && prefix === firstPrefix && count < firstCount;
  }
}

function splitCounter(id: unknown): [prefix: string, count: number] {
  const text = typeof id === 'object' ? '' : String(id as string | number);
  const digits = /\d{1,15}$/.exec(text.slice(-15))?.[0];
  return digits === undefined ? [text, NaN] : [text.slice(0, -digits.length), Number(digits)];
}
