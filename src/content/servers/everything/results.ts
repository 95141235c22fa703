// What a tool can take, and what it can give back.
import type { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { beep, icons, PNG } from './media.js';

export function addResultTools(server: McpServer) {
  server.registerTool(
    'echo',
    {
      title: 'Echo',
      description: 'Return the message unchanged. Shows a title, an icon and annotations.',
      inputSchema: z.object({ message: z.string() }),
      icons,
      // Hints only: a host should believe them no more than it trusts the server.
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    ({ message }) => ({ content: [{ type: 'text', text: message }] }),
  );

  server.registerTool(
    'show_content_types',
    { description: 'Return one block of each content type.', annotations: { readOnlyHint: true } },
    () => ({
      content: [
        // A block can say who it is for, and how much it matters.
        { type: 'text', text: 'Plain text.', annotations: { audience: ['user', 'assistant'], priority: 1 } },
        { type: 'image', data: PNG, mimeType: 'image/png', annotations: { audience: ['user'] } },
        { type: 'audio', data: beep(), mimeType: 'audio/wav' },
        // A link names a resource for the client to read. An embedded resource brings it along.
        { type: 'resource_link', uri: 'everything://guide.md', name: 'guide', mimeType: 'text/markdown' },
        {
          type: 'resource',
          resource: { uri: 'everything://squares/3', mimeType: 'text/plain', text: '3 squared is 9.' },
        },
      ],
    }),
  );

  server.registerTool(
    'measure_box',
    {
      description: 'Give the volume and surface of a box. Shows structured output.',
      inputSchema: z.object({
        width: z.number().positive(),
        height: z.number().positive(),
        depth: z.number().positive(),
      }),
      outputSchema: z.object({ volume: z.number(), surface: z.number() }),
      annotations: { readOnlyHint: true },
    },
    ({ width, height, depth }) => {
      const box = {
        volume: width * height * depth,
        surface: 2 * (width * height + height * depth + depth * width),
      };
      // The text repeats the data, for clients that do not read structuredContent.
      return { structuredContent: box, content: [{ type: 'text', text: JSON.stringify(box) }] };
    },
  );

  server.registerTool(
    'describe_order',
    {
      description: 'Repeat a tea order with its defaults filled in. Shows a rich input schema.',
      inputSchema: z.object({
        tea: z.enum(['green', 'oolong', 'black']),
        cups: z.int().min(1).max(12).default(1),
        iced: z.boolean().default(false),
        extras: z.array(z.enum(['milk', 'lemon', 'honey'])).optional(),
        note: z.string().nullable().optional(),
        handover: z
          .discriminatedUnion('kind', [
            z.object({ kind: z.literal('pickup'), day: z.iso.date() }),
            z.object({ kind: z.literal('delivery'), street: z.string(), email: z.email().optional() }),
          ])
          .optional(),
      }),
      annotations: { readOnlyHint: true },
    },
    (order) => ({ content: [{ type: 'text', text: JSON.stringify(order) }] }),
  );

  // A tool error is an ordinary result, not a JSON-RPC error, so that the model gets to read it.
  server.registerTool(
    'fail',
    { description: 'Always fail. Shows a tool error.', annotations: { readOnlyHint: true } },
    () => ({ isError: true, content: [{ type: 'text', text: 'This tool fails on purpose.' }] }),
  );
}
