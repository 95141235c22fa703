import { exampleOf, PARAMS_BY_HAND } from '@/course/method-examples';
import { senderOf, type Method } from '@/wire/notes/methods';
import { messageFor } from '@/wire/notes/templates';
import { BUILT_IN_SERVERS } from './built-ins';
import { focusOf } from './focus';
import { createLab, type Lab } from './lab';
import { takeAction } from './lab-actions';
import { notifyError } from './notices';
import { openLab } from './open-lab';
import { sendRaw } from './send-raw';

/** A lab in which a real server is made to use a method, whose message is then selected. */
export function openMethodLab(method: Method): Lab {
  const { era, server, actions } = exampleOf(method);
  const lab = createLab({ originals: BUILT_IN_SERVERS, autostart: [server], era, keyless: true });
  const stopLooking = lab.trace.subscribe(() => {
    const entry = lab.trace.entries.at(-1);
    if (!entry?.event.raw.includes(`"method":"${method}"`)) return;
    stopLooking();
    focusOf(lab).getState().selectEntry(entry.index);
  });
  const show = async (): Promise<void> => {
    await openLab(lab);
    for (const action of actions ?? []) await takeAction(lab, action);
    if (actions) return;
    const from = senderOf(method, era) === 'server' ? 'server' : 'client';
    await sendRaw(lab, server, JSON.stringify(messageFor(method, era, 'example', PARAMS_BY_HAND[method])), {
      from,
    });
  };
  show().catch((error: unknown) => lab.closed.aborted || notifyError(error));
  return lab;
}
