import { focusOf } from '@/state/focus';
import type { Lab } from '@/state/lab';
import { notify } from '@/state/notices';
import type { TraceEvent } from '@/wire/events';

function show(lab: Lab, isWanted: (event: TraceEvent) => boolean): void {
  const entry = lab.trace.entries.find(({ event }) => isWanted(event));
  if (entry) focusOf(lab).getState().showEntry(entry.index);
  else notify({ id: 'not-in-trace', message: (text) => text.chat.notInTrace });
}

export function showCall(lab: Lab, callId: string): void {
  show(lab, (event) => event.kind === 'mcp' && event.cause === callId);
}

export function showModelRequest(lab: Lab, exchange: string): void {
  show(lab, (event) => event.kind === 'model' && event.exchange === exchange);
}
