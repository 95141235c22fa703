import {
  ProtocolError,
  type CallToolResult,
  type InputResponses,
  type RequestOptions,
} from '@modelcontextprotocol/client';
import type { DetailedTask, TasksClientExtension } from '@modelcontextprotocol/client/ext/tasks';
import { Problem } from '@/i18n/problem';
import type { Answer, Ask } from './asks';
import { NEVER } from './pending-calls';

export type TaskStatus = Pick<DetailedTask, 'taskId' | 'status' | 'statusMessage'>;

/** A server's hint of 0 must not make a busy loop. */
const LEAST_POLL_MS = 100;

interface Following {
  tasks: TasksClientExtension;
  /** Aborts when the user cancels, or the connection ends. */
  signal: AbortSignal;
  /** Gives one request the connection's timeouts. The task as a whole has none. */
  send: <Result>(request: (options: RequestOptions) => Promise<Result>) => Promise<Result>;
  answer: (ask: Ask) => Promise<Answer>;
  onTask?: (task: TaskStatus) => void;
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, Math.min(ms, NEVER));
    signal.addEventListener('abort', wake);
  });
}

/** Polls a task to its end, and puts each of its questions to the user once. Giving up on it cancels it. */
export async function followTask(
  taskId: string,
  { tasks, signal, send, answer, onTask }: Following,
): Promise<CallToolResult> {
  const answered = new Set<string>();
  let task: DetailedTask;
  try {
    for (;;) {
      task = await send((options) => tasks.get(taskId, options));
      onTask?.(task);
      if (task.status !== 'working' && task.status !== 'input_required') break;
      const asks = task.status === 'input_required' ? Object.entries(task.inputRequests) : [];
      const unanswered = asks.filter(([key]) => !answered.has(key));
      for (const [key, ask] of unanswered) {
        answered.add(key);
        const responses = { [key]: await answer(ask as Ask) } as InputResponses;
        await send((options) => tasks.update(taskId, responses, options));
      }
      signal.throwIfAborted();
      await pause(Math.max(LEAST_POLL_MS, unanswered.length > 0 ? 0 : (task.pollIntervalMs ?? 1000)), signal);
    }
  } catch (error) {
    tasks.cancel(taskId).catch(() => undefined);
    throw error;
  }
  if (task.status === 'failed') throw new ProtocolError(task.error.code, task.error.message, task.error.data);
  if (task.status === 'cancelled') throw new Problem((text) => text.host.taskCancelled);
  return { content: [], ...task.result };
}
