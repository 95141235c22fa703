import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools',
  panes: ['code', 'explore'],
  open: { name: 'greet' },
  goals: [
    {
      id: 'fixed',
      kind: 'probe',
      steps: [
        { call: 'greet', with: { name: 'Lin' }, expect: { text: { $contains: 'Lin' } } },
        { call: 'greet', outcome: 'tool-error' },
      ],
    },
  ],
  solve: [{ use: 'tool', name: 'greet', with: { name: 'Ada' } }],
} satisfies LessonSource;
