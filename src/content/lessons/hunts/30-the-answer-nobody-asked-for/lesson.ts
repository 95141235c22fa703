import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/basic',
  panes: ['code', 'explore'],
  era: 'legacy',
  open: { name: 'hello' },
  goals: [
    {
      id: 'fixed',
      kind: 'probe',
      era: 'legacy',
      steps: [
        { call: 'hello' },
        { request: 'tea/brew', outcome: 'protocol-error' },
        { never: { role: 'error', body: { id: { $not: { $type: 'number' } } } } },
      ],
    },
  ],
} satisfies LessonSource;
