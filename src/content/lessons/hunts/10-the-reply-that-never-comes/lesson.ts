import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/stdio',
  panes: ['code', 'explore'],
  open: { name: 'steep', with: { minutes: 3 } },
  goals: [
    {
      id: 'fixed',
      kind: 'probe',
      steps: [
        { call: 'steep', with: { minutes: 2 }, expect: { text: { $number: 2 } } },
        { never: { role: 'invalid' } },
      ],
    },
  ],
  solve: [{ use: 'tool', name: 'steep', with: { minutes: 3 } }],
} satisfies LessonSource;
