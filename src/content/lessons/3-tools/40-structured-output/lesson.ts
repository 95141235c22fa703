import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools#structured-content',
  panes: ['code', 'explore'],
  open: { name: 'split_bill', with: { total: 60, people: 4 } },
  goals: [
    {
      id: 'promise',
      kind: 'probe',
      steps: [
        {
          request: 'tools/list',
          expect: {
            result: {
              tools: { $some: { name: 'split_bill', outputSchema: { properties: { tip: {}, each: {} } } } },
            },
          },
        },
      ],
    },
    {
      id: 'data',
      kind: 'probe',
      steps: [
        {
          call: 'split_bill',
          with: { total: 200, people: 5 },
          expect: { result: { structuredContent: { tip: 20, each: 44 } }, text: { $number: 44 } },
        },
      ],
    },
    {
      id: 'wire',
      kind: 'select',
      event: { role: 'result', method: 'tools/call', body: { result: { structuredContent: {} } } },
    },
  ],
  solve: [{ use: 'tool', name: 'split_bill', with: { total: 60, people: 4 } }],
} satisfies LessonSource;
