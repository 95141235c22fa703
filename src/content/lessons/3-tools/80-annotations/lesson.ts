import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool',
  panes: ['code', 'chat'],
  goals: [
    {
      id: 'hints',
      kind: 'probe',
      steps: [
        {
          request: 'tools/list',
          expect: {
            result: {
              tools: {
                $allOf: [
                  { $some: { name: 'list_tins', annotations: { readOnlyHint: true } } },
                  {
                    $some: {
                      name: 'throw_away',
                      annotations: { destructiveHint: true, readOnlyHint: { $not: true } },
                    },
                  },
                ],
              },
            },
          },
        },
      ],
    },
    {
      id: 'deny',
      kind: 'trace',
      sees: [
        { role: 'result', method: 'tools/call', name: 'list_tins' },
        { kind: 'model', from: 'host', raw: { $contains: '"is_error":true' } },
      ],
    },
    { id: 'trust', kind: 'choice', answer: 'no' },
  ],
  solve: [{ ask: { en: 'Tidy the pantry', zh: '整理一下储藏柜' }, approve: [false] }],
} satisfies LessonSource;
