import type { Question } from '@/agent/conversation';
import { toOpening } from '@/agent/convert/opening';
import { connectionOrThrow } from './chat-tools';
import type { Lab } from './lab';

/** Reads a question's attachments and gets its prompt, from their servers. */
export async function openingOf(
  lab: Lab,
  { text, prompt, attachments = [] }: Question,
  signal: AbortSignal,
): ReturnType<typeof toOpening> {
  const [resources, got] = await Promise.all([
    Promise.all(
      attachments.map(async ({ serverId, uri }) =>
        (await connectionOrThrow(lab, serverId)).client.readResource({ uri }, { signal }),
      ),
    ),
    prompt &&
      connectionOrThrow(lab, prompt.serverId).then(({ client }) =>
        client.getPrompt({ name: prompt.name, arguments: prompt.arguments }, { signal }),
      ),
  ]);
  return toOpening(resources, got?.messages ?? [], text);
}
