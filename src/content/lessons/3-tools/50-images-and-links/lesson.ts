import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool-result',
  panes: ['code', 'explore'],
  open: { name: 'show_tea', with: { tea: 'sencha' } },
  goals: [
    {
      id: 'image',
      kind: 'probe',
      steps: [
        {
          call: 'show_tea',
          with: { tea: 'assam' },
          expect: {
            result: {
              content: {
                $some: {
                  type: 'image',
                  mimeType: 'image/png',
                  data: { $contains: 'iVBORw0KGgo', $lacks: 'data:' },
                },
              },
            },
          },
        },
      ],
    },
    {
      id: 'link',
      kind: 'probe',
      steps: [
        {
          call: 'show_tea',
          with: { tea: 'assam' },
          expect: { result: { content: { $some: { type: 'resource_link', uri: 'tea://guides/assam' } } } },
        },
      ],
    },
    {
      id: 'follow',
      kind: 'trace',
      sees: [
        { role: 'result', method: 'tools/call', raw: { $contains: 'resource_link' } },
        { role: 'result', method: 'resources/read' },
      ],
    },
  ],
  solve: [
    { use: 'tool', name: 'show_tea', with: { tea: 'sencha' } },
    { use: 'resource', name: 'tea://guides/sencha' },
  ],
} satisfies LessonSource;
