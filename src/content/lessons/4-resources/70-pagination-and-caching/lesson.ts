import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/utilities/pagination',
  panes: ['code', 'explore'],
  goals: [
    {
      id: 'pages',
      kind: 'probe',
      steps: [
        {
          request: 'resources/list',
          keep: { second: 'result.nextCursor' },
          expect: { result: { resources: { $min: 10, $max: 10 }, nextCursor: { $type: 'string' } } },
        },
        {
          request: 'resources/list',
          params: { cursor: '{{second}}' },
          keep: { third: 'result.nextCursor' },
          expect: { result: { resources: { 0: { name: 'tin-11' }, $max: 10 } } },
        },
        {
          request: 'resources/list',
          params: { cursor: '{{third}}' },
          expect: {
            result: {
              resources: { 0: { name: 'tin-21' }, $min: 5, $max: 5 },
              nextCursor: { $exists: false },
            },
          },
        },
      ],
    },
    {
      id: 'cache',
      kind: 'probe',
      steps: [
        {
          request: 'resources/read',
          params: { uri: 'tea://tins/17' },
          expect: { result: { ttlMs: 60_000, cacheScope: 'public' } },
        },
      ],
    },
    {
      id: 'wire',
      kind: 'select',
      event: { role: 'request', method: 'resources/list', body: { params: { cursor: { $exists: true } } } },
    },
  ],
} satisfies LessonSource;
