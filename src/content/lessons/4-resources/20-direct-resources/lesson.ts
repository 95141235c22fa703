import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/resources',
  panes: ['code', 'explore'],
  open: { use: 'resource', name: 'tea://hours' },
  goals: [
    {
      id: 'listed',
      kind: 'probe',
      steps: [
        {
          request: 'resources/list',
          expect: { result: { resources: { $some: { uri: 'tea://menu', mimeType: 'application/json' } } } },
        },
      ],
    },
    {
      id: 'read',
      kind: 'probe',
      steps: [
        {
          request: 'resources/read',
          params: { uri: 'tea://menu' },
          expect: {
            result: { contents: [{ uri: 'tea://menu' }] },
            text: { $json: { sencha: 4, oolong: 5, assam: 3 } },
          },
        },
      ],
    },
    { id: 'wire', kind: 'select', event: { role: 'result', method: 'resources/read', name: 'tea://menu' } },
  ],
  solve: [{ use: 'resource', name: 'tea://menu' }],
} satisfies LessonSource;
