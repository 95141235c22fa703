import type { CompleteRequest } from '@modelcontextprotocol/client';
import type { Connection } from '@/host/connection';
import type { JsonObject } from '@/wire/json';
import type { Complete } from './CompletionInput';

/** Asks a server to complete each field of a prompt or a template, given the others. Nothing if it offers no completions. */
export function completersOf(
  connection: Connection | undefined,
  ref: CompleteRequest['params']['ref'],
  values: JsonObject = {},
): ((name: string) => Complete) | undefined {
  if (!connection?.offers.completions) return undefined;
  return (name) => (typed) => {
    const { [name]: _own, ...others } = values as Record<string, string>;
    return connection.complete({ ref, argument: { name, value: typed }, context: { arguments: others } });
  };
}
