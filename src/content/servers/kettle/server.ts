// A tool that takes long can answer at once with a task: a ticket that the client checks on.
// Tasks are an extension, so both sides have to declare them.
import { setTimeout as sleep } from 'node:timers/promises';
import { inputRequired, McpServer } from '@modelcontextprotocol/server';
import {
  declaresTasksExtension,
  InMemoryTaskStore,
  TasksExtension,
  type TaskHandle,
} from '@modelcontextprotocol/server/ext/tasks';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

// Tasks outlive the request that made them, so the store lives outside the server.
const store = new InMemoryTaskStore();

function served(tea: string, milk: boolean) {
  return { content: [{ type: 'text' as const, text: `One cup of ${tea}, ${milk ? 'with' : 'no'} milk.` }] };
}

async function brew(task: TaskHandle, tea: string, seconds: number) {
  for (let left = seconds; left > 0; left--) {
    await task.status(`Steeping, ${left} s to go`);
    // tasks/cancel aborts the signal. Stopping is up to the work.
    await sleep(1000, undefined, { signal: task.signal });
  }
  // The task shows input_required until the client answers with tasks/update.
  const { milk } = await task.requireInput({
    milk: inputRequired.elicit({
      message: `Your ${tea} is ready. Milk?`,
      requestedSchema: { type: 'object', properties: { milk: { type: 'boolean', title: 'Add milk' } } },
    }),
  });
  const answer = z.object({ content: z.object({ milk: z.literal(true) }) }).safeParse(milk);
  await task.complete(served(tea, answer.success));
}

serveStdio(() => {
  const tasks = new TasksExtension(store, { defaultPollIntervalMs: 1000 });
  const server = new McpServer({ name: 'kettle', version: '1.0.0' }, { extensions: [tasks] });

  server.registerTool(
    'brew_tea',
    {
      description: 'Brew a cup of tea. Takes a few seconds, and may ask about milk.',
      inputSchema: z.object({
        tea: z.string().default('oolong'),
        seconds: z.number().int().min(0).max(600).default(5),
      }),
    },
    async ({ tea, seconds }, context) => {
      // A client without the extension gets an ordinary result, and waits for it.
      if (!declaresTasksExtension(context)) {
        await sleep(seconds * 1000, undefined, { signal: context.mcpReq.signal });
        return served(tea, false);
      }
      const ticket = await tasks.create(context);
      const task = store.handle(ticket.taskId);
      brew(task, tea, seconds).catch(async (error: Error) => {
        if (!task.signal.aborted) await task.fail({ code: -32603, message: error.message });
      });
      return ticket;
    },
  );

  return server;
});
