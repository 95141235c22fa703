import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/streamable-http',
  panes: ['code', 'explore'],
  open: { name: 'next_ticket' },
  goals: [
    {
      id: 'fixed',
      kind: 'probe',
      steps: [
        { call: 'next_ticket', expect: { text: { $number: 1 } } },
        { call: 'next_ticket', expect: { text: { $number: 2 } } },
        { call: 'next_ticket', expect: { text: { $number: 3 } } },
        { sees: [{ kind: 'http' }] },
      ],
    },
  ],
  solve: [
    { use: 'tool', name: 'next_ticket' },
    { use: 'tool', name: 'next_ticket' },
  ],
} satisfies LessonSource;
