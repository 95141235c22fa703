import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools',
  panes: ['code', 'explore'],
  open: { name: 'cups_to_ml', with: { cups: 2 } },
  goals: [
    {
      id: 'listed',
      kind: 'probe',
      steps: [
        {
          request: 'tools/list',
          expect: {
            result: {
              tools: {
                $some: {
                  name: 'to_celsius',
                  description: { $min: 1 },
                  inputSchema: { properties: { fahrenheit: { $exists: true } } },
                },
              },
            },
          },
        },
      ],
    },
    {
      id: 'converts',
      kind: 'probe',
      steps: [
        { call: 'to_celsius', with: { fahrenheit: 392 }, expect: { text: { $number: 200 } } },
        { call: 'to_celsius', with: { fahrenheit: -4 }, expect: { text: { $number: -20 } } },
      ],
    },
    { id: 'run', kind: 'trace', sees: [{ role: 'result', method: 'tools/call', name: 'to_celsius' }] },
  ],
  solve: [{ use: 'tool', name: 'to_celsius', with: { fahrenheit: 212 } }],
} satisfies LessonSource;
