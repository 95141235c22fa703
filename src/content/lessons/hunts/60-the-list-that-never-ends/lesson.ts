import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/utilities/pagination',
  panes: ['code', 'explore'],
  goals: [
    {
      id: 'fixed',
      kind: 'probe',
      steps: [
        {
          request: 'resources/list',
          keep: { next: 'result.nextCursor' },
          expect: { result: { resources: { $min: 3, $max: 3 } } },
        },
        {
          request: 'resources/list',
          params: { cursor: '{{next}}' },
          expect: { result: { resources: [{ name: 'd' }, { name: 'e' }], nextCursor: { $exists: false } } },
        },
      ],
    },
  ],
} satisfies LessonSource;
