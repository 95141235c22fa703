import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools',
  panes: ['code', 'explore'],
  open: { name: 'current_weather', with: { city: 'Atlantis' } },
  goals: [
    {
      id: 'failure',
      kind: 'probe',
      steps: [
        {
          call: 'current_weather',
          with: { city: 'Stormville' },
          outcome: 'tool-error',
          expect: { text: { $contains: 'station is down' } },
        },
      ],
    },
    {
      id: 'encoded',
      kind: 'probe',
      steps: [
        {
          call: 'current_weather',
          with: { city: 'Tyne & Wear' },
          expect: { text: { $contains: 'Tyne & Wear' } },
        },
      ],
    },
    { id: 'wire', kind: 'select', event: { kind: 'http', purpose: 'fetch', status: 404 } },
  ],
  solve: [{ use: 'tool', name: 'current_weather', with: { city: 'Atlantis' } }],
} satisfies LessonSource;
