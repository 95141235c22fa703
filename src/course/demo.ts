/** A demo is data: what to do to real servers, and what to say about it. */
import type { Localized } from '@/i18n/catalogue';
import type { Era } from '@/wire/events';
import type { ActionSource } from './lesson';
import type { Pattern } from './pattern';

export interface Act {
  title: Localized;
  /** For the speaker. */
  notes: Localized;
  /** `connect` starts the servers afresh, in an era. */
  action: ActionSource | { connect: Era };
  /** The events that the room sees. Others cross unseen. */
  shows?: Pattern;
}

export interface DemoSource {
  title: Localized;
  summary: Localized;
  /** Built-in servers and host programs, or those of the lesson that it borrows from. */
  uses: string[];
  /** The slug of a lesson whose starting code and script it takes. */
  borrows?: string;
  /** Unfolds `_meta`. */
  meta?: boolean;
  acts: Act[];
  /** The first that fits an event is its caption. Otherwise one is made from the message. */
  captions?: { event: Pattern; say: Localized }[];
}

export const USUALLY_SHOWN: Pattern = {
  $anyOf: [{ kind: 'model' }, { method: { $anyOf: ['tools/call', 'prompts/get', 'resources/read'] } }],
};

/** By slug, in the order of their files. */
export const DEMOS = new Map(
  Object.entries(
    import.meta.glob<DemoSource>('../content/demos/*.ts', { eager: true, import: 'default' }),
  ).map(([path, demo]) => [path.replace(/^.*\/\d+-|\.ts$/g, ''), demo]),
);
