import { bodyOf, type Entry } from '../entry';
import type { Era } from '../events';
import { dig } from '../json';
import { specUrl } from '../notes/spec';
import type { Finding } from './finding';

/** Finds faults in one trace. Feed it every entry once, in order. */
export class Checker {
  readonly #eras: (Era | undefined)[] = [];
  readonly #connections = new Map<string, Era>();

  check(entry: Entry): Finding[] {
    const { event, index } = entry;
    if (event.kind !== 'mcp') return [];
    const body = bodyOf(entry);
    if (entry.method === 'initialize') this.#connections.set(event.connection, 'legacy');
    if (entry.method === 'server/discover') this.#connections.set(event.connection, 'modern');
    const era = (this.#eras[index] = this.#connections.get(event.connection));
    const common = { index, level: 'error', details: [] } as const;
    if (body === undefined)
      return [{ ...common, rule: 'stray-output', path: [], spec: specUrl('stdio', era) }];
    if (dig(body, 'jsonrpc') === '2.0') return [];
    return [{ ...common, rule: 'jsonrpc-version', path: ['jsonrpc'], spec: specUrl('basic', era) }];
  }

  /** The era of an entry that has been checked, where the trace shows it. */
  eraOf(index: number): Era | undefined {
    return this.#eras[index];
  }
}
