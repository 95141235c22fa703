// Tools that send notifications: messages that have no id and get no reply.
import type { McpRequestContext, McpServer, Resource } from '@modelcontextprotocol/server';
import * as z from 'zod';

const COUNTER = 'everything://counter';
const BONUS = 'everything://bonus';

export function addNotifyingTools(
  server: McpServer,
  era: McpRequestContext['era'],
  listed: Map<string, Resource>,
) {
  addProgress(server);
  addLogging(server);
  addSubscription(server, era, listed);
  addListChanges(server, listed);
}

function addProgress(server: McpServer) {
  server.registerTool(
    'count_slowly',
    {
      description: 'Count, with a pause before each step. Shows progress and cancellation.',
      inputSchema: z.object({
        steps: z.int().min(1).max(100).default(10),
        pauseMs: z.int().min(0).max(5000).default(400),
      }),
      annotations: { readOnlyHint: true },
    },
    async ({ steps, pauseMs }, { mcpReq }) => {
      // A client that wants progress sends a token with its request.
      const progressToken = mcpReq._meta?.progressToken;
      for (let step = 1; step <= steps; step++) {
        await new Promise((resolve) => setTimeout(resolve, pauseMs));
        // After notifications/cancelled, stop working. The SDK sends no reply.
        if (mcpReq.signal.aborted) console.error(`count_slowly was cancelled before step ${step}`);
        mcpReq.signal.throwIfAborted();
        if (progressToken === undefined) continue;
        await mcpReq.notify({
          method: 'notifications/progress',
          params: { progressToken, progress: step, total: steps, message: `Step ${step} of ${steps}` },
        });
      }
      return { content: [{ type: 'text', text: `Counted to ${steps}.` }] };
    },
  );
}

function addLogging(server: McpServer) {
  server.registerTool(
    'write_logs',
    {
      description: 'Log at four levels. Shows log messages, which are deprecated in favour of stderr.',
      annotations: { readOnlyHint: true },
    },
    async ({ mcpReq }) => {
      // The SDK drops messages below the level that the client asked for.
      for (const level of ['debug', 'info', 'warning', 'error'] as const) {
        await mcpReq.log(level, `A sample message at level ${level}`);
      }
      console.error('A sample line on stderr');
      return { content: [{ type: 'text', text: 'Logged at four levels, and once to stderr.' }] };
    },
  );
}

function addSubscription(server: McpServer, era: McpRequestContext['era'], listed: Map<string, Resource>) {
  let count = 0;
  listed.set(COUNTER, { uri: COUNTER, name: 'counter', description: 'Subscribe, then call add_one.' });
  server.registerResource('counter', COUNTER, {}, () => ({
    contents: [{ uri: COUNTER, mimeType: 'text/plain', text: String(count) }],
  }));

  // From 2026-07-28 the SDK knows who is listening. Before that, a server has to remember.
  let subscribed = era === 'modern';
  for (const method of ['resources/subscribe', 'resources/unsubscribe'] as const) {
    server.server.setRequestHandler(method, ({ params }) => {
      if (params.uri === COUNTER) subscribed = method === 'resources/subscribe';
      return {};
    });
  }

  server.registerTool(
    'add_one',
    {
      description: `Add one to ${COUNTER}. Shows a subscription.`,
      annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false },
    },
    async () => {
      count += 1;
      if (subscribed) await server.server.sendResourceUpdated({ uri: COUNTER });
      return { content: [{ type: 'text', text: `The counter is at ${count}.` }] };
    },
  );
}

function addListChanges(server: McpServer, listed: Map<string, Resource>) {
  const text = 'You found the bonus.';
  let extras: { remove(): void }[] = [];

  // Registering or removing anything makes the SDK send the matching list_changed.
  function addExtras() {
    listed.set(BONUS, { uri: BONUS, name: 'bonus', mimeType: 'text/plain' });
    const description = 'Added by toggle_bonus.';
    extras = [
      server.registerTool('bonus', { description, annotations: { readOnlyHint: true } }, () => ({
        content: [{ type: 'text', text }],
      })),
      server.registerResource('bonus', BONUS, {}, () => ({ contents: [{ uri: BONUS, text }] })),
      server.registerPrompt('bonus', { description }, () => ({
        messages: [{ role: 'user', content: { type: 'text', text } }],
      })),
    ];
  }

  server.registerTool(
    'toggle_bonus',
    {
      description: 'Add or remove a tool, a resource and a prompt. Shows list changes.',
      annotations: { readOnlyHint: false, destructiveHint: false },
    },
    () => {
      const wasOn = listed.delete(BONUS);
      if (wasOn) extras.forEach((extra) => extra.remove());
      else addExtras();
      return { content: [{ type: 'text', text: `The bonus items are ${wasOn ? 'gone' : 'listed'}.` }] };
    },
  );
}
