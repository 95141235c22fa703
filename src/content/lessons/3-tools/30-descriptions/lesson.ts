import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools',
  panes: ['code', 'chat'],
  goals: [
    { id: 'read', kind: 'select', event: { kind: 'model', from: 'host' } },
    {
      id: 'what',
      kind: 'probe',
      steps: [
        {
          request: 'tools/list',
          expect: {
            result: {
              tools: {
                $some: {
                  name: 'set',
                  description: {
                    $anyOf: [{ $contains: 'timer' }, { $contains: '计时' }, { $contains: '定时' }],
                  },
                },
              },
            },
          },
        },
      ],
    },
    {
      id: 'unit',
      kind: 'probe',
      steps: [
        {
          request: 'tools/list',
          expect: {
            result: {
              tools: {
                $some: {
                  name: 'set',
                  inputSchema: {
                    properties: {
                      t: { description: { $anyOf: [{ $contains: 'second' }, { $contains: '秒' }] } },
                    },
                  },
                },
              },
            },
          },
        },
      ],
    },
  ],
  solve: [{ ask: { en: 'Time my tea for 3 minutes', zh: '帮我给茶计时 3 分钟' } }],
} satisfies LessonSource;
