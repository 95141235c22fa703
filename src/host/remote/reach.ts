import type { Phrase } from '@/i18n/catalogue';
import type { Era } from '@/wire/events';
import type { ConnectionOptions } from '../connection';
import type { Tap } from '../tap';

/** What it takes to connect to any server outside the page. */
export interface Reach {
  /** Called for each try, since a fallback is a new connection. */
  newTap: () => Tap;
  era: Era;
  options?: ConnectionOptions;
  /** Disconnects. */
  signal: AbortSignal;
  /** The open connection broke. The calls that waited have been rejected with the same reason. */
  onLost: (reason: Phrase) => void;
}
