import type { CallToolResult } from '@modelcontextprotocol/client';
import { now } from '@/wire/events';
import type { JsonObject } from '@/wire/json';
import { untilAborted } from './abort';
import type { Call } from './conversation';
import { toModelContent, toModelResult } from './convert/content';
import { serverArguments, type OfferedTool, type ServerTool } from './convert/tools';
import { textBlock, type ToolUse } from './messages';
import type { Redact } from './redact';

export interface CallOptions {
  signal: AbortSignal;
  cause: string;
  onProgress: (progress: NonNullable<Call['progress']>) => void;
}

export interface ToolRunner {
  /** Resolves to undefined if the user denies the call. `onAsk` runs only if the user has to decide. */
  approve(tool: ServerTool, callId: string, onAsk: () => void, signal: AbortSignal): Promise<Call['permit']>;
  /** A rejection's message goes to the model. */
  call(tool: ServerTool, args: JsonObject, options: CallOptions): Promise<CallToolResult>;
}

export function toCall(use: ToolUse, offered: OfferedTool | undefined): Call {
  return {
    id: use.id,
    server: offered?.server,
    tool: offered?.tool.name ?? use.name,
    arguments: serverArguments(use.input, offered?.realNames),
    state: offered ? 'running' : 'failed',
    output: offered ? [] : [textBlock(`No tool named "${use.name}" is offered.`)],
    adaptations: offered?.adaptations.filter(({ kind }) => kind === 'renamed') ?? [],
    time: now(),
  };
}

/** Takes one call from approval to result. It never rejects: a failure is a result that the model can read. */
export async function runCall(
  call: Call,
  tool: ServerTool,
  { runner, redact, signal }: { runner: ToolRunner; redact: Redact; signal: AbortSignal },
  update: (change: Partial<Call>) => void,
): Promise<void> {
  try {
    const permit = await runner.approve(tool, call.id, () => update({ state: 'asking' }), signal);
    if (!permit) return update({ state: 'denied' });
    signal.throwIfAborted();
    update({ state: 'running', permit });
    const started = now();
    const onProgress: CallOptions['onProgress'] = (progress) => update({ progress: redact(progress) });
    const result = await untilAborted(
      runner.call(tool, call.arguments, { signal, cause: call.id, onProgress }),
      signal,
    );
    const ms = now() - started;
    const { output, adaptations } = redact(await toModelResult(result));
    const state = result.isError ? 'toolError' : 'done';
    update({ state, ms, output, adaptations: [...call.adaptations, ...adaptations] });
  } catch (error) {
    if (signal.aborted) return;
    const text = redact(error instanceof Error ? error.message : String(error));
    update({ state: 'failed', output: await toModelContent([{ type: 'text', text }], () => {}) });
  }
}
