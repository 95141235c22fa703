import { isJSONRPCRequest, type Transport } from '@modelcontextprotocol/client';
import { dig } from '@/wire/json';

/**
 * Calls `onUnanswered` when a request's event stream ends for good without its reply, which the SDK would
 * leave to a timeout. The transport must be connected already.
 */
export function watchReplies(transport: Transport, onUnanswered: () => void): void {
  const waiting = new Set<unknown>();
  const { onmessage } = transport;
  const send = transport.send.bind(transport);
  // oxlint-disable-next-line unicorn/prefer-add-event-listener -- a transport is no event target
  transport.onmessage = (message, extra) => {
    if (!('method' in message)) waiting.delete(message.id);
    onmessage?.(message, extra);
  };
  transport.send = (message, options) => {
    if (dig(message, 'method') === 'notifications/cancelled')
      waiting.delete(dig(message, 'params', 'requestId'));
    if (!isJSONRPCRequest(message) || message.method === 'subscriptions/listen')
      return send(message, options);
    waiting.add(message.id);
    const onRequestStreamEnd = (): void => {
      if (waiting.delete(message.id)) onUnanswered();
      options?.onRequestStreamEnd?.();
    };
    return send(message, { ...options, onRequestStreamEnd });
  };
}
