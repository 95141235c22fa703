import type { CallToolResult, Tool } from '@modelcontextprotocol/client';
import { useMemo, type ReactNode } from 'react';
import type { Call } from '@/agent/conversation';
import { useLab } from '@/state/lab';
import AppView from '@/views/app/AppView';
import { bodyOf } from '@/wire/entry';
import { dig } from '@/wire/json';

/** A conversation keeps only what the model saw, so an app gets its result from the trace, while that lasts. */
export default function CallApp({
  call,
  serverId,
  tool,
}: {
  call: Call;
  serverId: string;
  tool: Tool;
}): ReactNode {
  const { entries } = useLab().trace;
  const result = useMemo(() => {
    const request = entries.findLast(({ event }) => event.kind === 'mcp' && event.cause === call.id);
    const reply = entries[request?.partner ?? -1];
    return reply && (dig(bodyOf(reply), 'result') as CallToolResult | undefined);
  }, [entries, call.id]);
  return result && <AppView serverId={serverId} tool={tool} input={call.arguments} result={result} />;
}
