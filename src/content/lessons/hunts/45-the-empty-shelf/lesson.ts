import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/resources#listing-resources',
  panes: ['code', 'explore'],
  goals: [
    {
      id: 'fixed',
      kind: 'probe',
      steps: [
        {
          request: 'resources/list',
          expect: { result: { resources: { $min: 2, $some: { uri: 'tea://tins/assam' } } } },
        },
        { request: 'resources/read', params: { uri: 'tea://tins/sencha' } },
      ],
    },
  ],
} satisfies LessonSource;
