import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool-result',
  panes: ['code', 'explore'],
  open: { name: 'weather', with: { city: 'Lima' } },
  goals: [
    {
      id: 'fixed',
      kind: 'probe',
      steps: [
        {
          call: 'weather',
          with: { city: 'Oslo' },
          expect: { text: { $contains: ['Oslo', 'temperatureC'] } },
        },
        { call: 'weather', with: { city: 'Atlantis' }, outcome: 'tool-error' },
      ],
    },
  ],
  solve: [{ use: 'tool', name: 'weather', with: { city: 'Lima' } }],
} satisfies LessonSource;
