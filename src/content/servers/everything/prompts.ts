// Prompts: messages that the user picks, and the server fills in.
import { completable, type McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { icons, PNG } from './media.js';

const TOPICS = new Map([
  ['tools', ['annotations', 'input schemas', 'structured output']],
  ['resources', ['pagination', 'subscriptions', 'templates']],
  ['transports', ['stdio', 'Streamable HTTP']],
]);

export function addPrompts(server: McpServer) {
  server.registerPrompt('hello', { description: 'A prompt with no arguments.', icons }, () => ({
    messages: [{ role: 'user', content: { type: 'text', text: 'Say hello in three languages.' } }],
  }));

  server.registerPrompt(
    'explain',
    {
      description: 'A prompt whose second argument completes according to the first.',
      argsSchema: z.object({
        topic: completable(z.string().describe('A part of MCP'), (typed) =>
          [...TOPICS.keys()].filter((topic) => topic.startsWith(typed)),
        ),
        detail: completable(z.string().describe('What to concentrate on'), (typed, context) =>
          (TOPICS.get(context?.arguments?.topic ?? '') ?? []).filter((detail) => detail.startsWith(typed)),
        ).optional(),
      }),
    },
    ({ topic, detail }) => {
      const text = `Explain ${topic} in MCP${detail ? `, and ${detail} above all` : ''}.`;
      return { messages: [{ role: 'user', content: { type: 'text', text } }] };
    },
  );

  server.registerPrompt(
    'describe_image',
    { description: 'A prompt of several messages, with an image and an embedded resource.' },
    () => ({
      messages: [
        { role: 'user', content: { type: 'image', data: PNG, mimeType: 'image/png' } },
        { role: 'assistant', content: { type: 'text', text: 'What would you like to know about it?' } },
        {
          role: 'user',
          content: {
            type: 'resource',
            resource: { uri: 'everything://squares/48', mimeType: 'text/plain', text: '48 squared is 2304.' },
          },
        },
        { role: 'user', content: { type: 'text', text: 'Describe it, and say how many pixels it has.' } },
      ],
    }),
  );
}
