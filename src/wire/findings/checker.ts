import { bodyOf, type Entry } from '../entry';
import type { Era } from '../events';
import { DEEPEST_JSON, nestsDeeperThan } from '../json-text';
import { specUrl } from '../notes/spec';
import { Connection } from './connection';
import { checkConversation, type Reading } from './conversation';
import { MOST_PER_RULE, type Finding, type Path, type RuleId } from './finding';
import { checkHttpHead } from './http';
import type { Report } from './message';
import { RULES } from './rules';

/** Finds faults in one trace. Feed it every entry once, in order; each finding is about the entry just fed. */
export class Checker {
  readonly #eras: (Era | undefined)[] = [];
  readonly #connections = new Map<string, Connection>();

  check(entry: Entry): Finding[] {
    const { event, index } = entry;
    const found = new Found();
    let era: Era | undefined;
    if (event.kind === 'process' && event.state === 'started') {
      this.#connections.set(
        event.connection,
        Object.assign(new Connection(), { seenFrom: 'launch' } as const),
      );
    } else if (event.kind === 'http' && event.purpose === 'mcp') {
      const connection = this.#connection(event.connection);
      checkHttpHead(event, connection, found.report);
      era = connection.era;
    } else if (event.kind === 'mcp' && event.partial) {
      // Anything may have been said in the part that is missing, so what follows is like a trace that starts here.
      era = this.#connection(event.connection).era;
      this.#connections.delete(event.connection);
    } else if (event.kind === 'mcp' && !event.app) {
      const body = bodyOf(entry);
      const reading: Reading = {
        event,
        connection: this.#connection(event.connection),
        report: found.report,
      };
      try {
        checkConversation(reading, body);
        if (nestsDeeperThan(event.raw, DEEPEST_JSON)) found.report('too-complex', []);
      } catch (error) {
        // Nesting that outruns the stack. Firefox has a class of its own for that.
        if (!(error instanceof RangeError) && (error as Error).name !== 'InternalError') throw error;
        found.report('too-complex', []);
      }
      era = reading.era;
    }
    this.#eras[index] = era;
    return found.list(index, era);
  }

  /** The era of an entry that has been checked, where the trace shows it. */
  eraOf(index: number): Era | undefined {
    return this.#eras[index];
  }

  #connection(id: string): Connection {
    const connection = this.#connections.get(id) ?? new Connection();
    this.#connections.set(id, connection);
    return connection;
  }
}

/** The findings of one entry. A field gets one error: the first rule to speak is the most specific. */
class Found {
  #items: { rule: RuleId; path: Path; details: unknown[] }[] = [];

  readonly report: Report = (rule, path, ...details) => {
    const items = this.#items;
    if (items.filter((item) => item.rule === rule).length >= MOST_PER_RULE) return;
    const isShape = RULES[rule][1] === 'schema';
    if (isShape && items.some((item) => RULES[item.rule][0] === 'error' && isSamePath(item.path, path)))
      return;
    items.push({ rule, path, details });
  };

  list(index: number, era: Era | undefined): Finding[] {
    return this.#items.map((item) => ({
      ...item,
      index,
      level: RULES[item.rule][0],
      spec: specUrl(RULES[item.rule][1], era),
    }));
  }
}

function isSamePath(a: Path, b: Path): boolean {
  return a.length === b.length && a.every((key, position) => key === b[position]);
}
