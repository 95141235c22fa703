import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools',
  panes: ['code', 'explore'],
  open: { name: 'make_tea', with: { sugars: 0 } },
  goals: [
    {
      id: 'fixed',
      kind: 'probe',
      steps: [
        { call: 'make_tea', with: { sugars: 0 }, expect: { text: { $number: 0 } } },
        { call: 'make_tea', expect: { text: { $number: 2 } } },
        { call: 'make_tea', with: { sugars: 5 }, expect: { text: { $number: 5 } } },
      ],
    },
  ],
  solve: [{ use: 'tool', name: 'make_tea', with: { sugars: 0 } }],
} satisfies LessonSource;
