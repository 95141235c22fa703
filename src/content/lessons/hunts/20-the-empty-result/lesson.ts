import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool-result',
  panes: ['code', 'explore'],
  open: { name: 'cups_for', with: { guests: 3 } },
  goals: [
    {
      id: 'fixed',
      kind: 'probe',
      steps: [{ call: 'cups_for', with: { guests: 11 }, expect: { text: { $number: 22 } } }],
    },
  ],
  solve: [{ use: 'tool', name: 'cups_for', with: { guests: 3 } }],
} satisfies LessonSource;
