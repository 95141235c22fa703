import {
  acceptedContent,
  inputRequired,
  inputResponse,
  McpServer,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const form = z.object({ sure: z.boolean() });
const question = inputRequired.elicit({
  message: 'Cancel this order?',
  requestedSchema: form,
});

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'orders', version: '1.0.0' });

  server.registerTool(
    'cancel_order',
    {
      description: 'Cancel an order.',
      inputSchema: z.object({ order: z.int() }),
    },
    ({ order }, context) => {
      const answers = context.mcpReq.inputResponses;
      const wasAsked = inputResponse(answers, 'check').kind !== 'missing';
      // Undefined unless the user filled in the form and sent it.
      const answer = acceptedContent(answers, 'check', form);

      return say(`Cancelled order ${order}.`);
    },
  );

  return server;
});
