import { notifyError } from '@/state/notices';

/** Loads the actions when one is first wanted, and shows whatever goes wrong. */
export function act(run: (actions: typeof import('./actions')) => Promise<void>): void {
  import('./actions').then(run).catch(notifyError);
}
