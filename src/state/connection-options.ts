import type { ConnectionOptions, LogMessage } from '@/host/connection';
import { askUser } from './asks';
import type { Run } from './server-run';

const MOST_LOGS = 200;
const LOG_BATCH_MS = 50;

/** Joins a run's connection to the page: its questions go to the user, its lists and logs to the server's state. */
export function connectionOptions({ lab, update }: Run, name: string): ConnectionOptions {
  const logs: LogMessage[] = [];
  let due = false;
  const publish = (): void => {
    due = false;
    update({ logs: [...logs] });
  };
  return {
    answer: askUser(lab, name),
    onListing: (listing) => update({ listing }),
    onLog(message) {
      if (logs.push(message) > MOST_LOGS) logs.shift();
      if (!due) setTimeout(publish, LOG_BATCH_MS);
      due = true;
    },
  };
}
