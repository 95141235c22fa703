import { sendByHand, type HandExchange, type HandOptions } from '@/host/by-hand';
import { Problem } from '@/i18n/problem';
import type { Lab } from './lab';
import { serversOf } from './servers';

/** Sends any text to a running server and waits for its reply. Rejects only if the server is not running. */
export async function sendRaw(
  lab: Lab,
  projectId: string,
  text: string,
  options?: HandOptions,
): Promise<HandExchange> {
  const connection = await serversOf(lab).getState().connectionTo(projectId);
  if (!connection) throw new Problem((words) => words.inspector.notRunning);
  return sendByHand(connection.tap, text, options);
}
