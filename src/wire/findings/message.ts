import type { FindingText } from '@/i18n/on-demand';
import type { Era, McpEvent, Sender } from '../events';
import type { JsonObject } from '../json';
import type { Connection } from './connection';
import type { Path, RuleId } from './finding';
import type { Request } from './ledger';

export type Report = <Id extends RuleId>(
  rule: Id,
  path: Path,
  ...details: Parameters<FindingText[Id]>
) => void;

/** One JSON-RPC message, as the rules see it. */
export interface Message {
  readonly event: McpEvent;
  readonly from: Sender;
  readonly role: 'request' | 'notification' | 'result' | 'error';
  readonly body: JsonObject;
  /** Empty where the message has none, or one that is no object. */
  readonly params: JsonObject;
  readonly result: JsonObject;
  readonly report: Report;
  /** A reply has the method of its request, if that was recorded. */
  method?: string;
  era?: Era;
  /** This request, or the one that this answers. */
  request?: Request;
}

export type Rule = (message: Message, connection: Connection) => void;

export function peerOf(sender: Sender): Sender {
  return sender === 'client' ? 'server' : 'client';
}

/** Whether a result is the answer itself, and not a question or a task that stands in for it. */
export function isFinal({ role, era, result, request }: Message): boolean {
  if (role !== 'result') return false;
  if (request?.asTask && 'task' in result) return false;
  return era !== 'modern' || typeof result.resultType !== 'string' || result.resultType === 'complete';
}

const QUOTED_LENGTH = 80;

/** A value short enough to quote in a sentence. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (typeof value === 'object' && value !== null) return '{…}';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(clip(value));
}

export function clip(text: string): string {
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
}
