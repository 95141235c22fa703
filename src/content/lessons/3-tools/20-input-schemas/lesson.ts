import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools',
  panes: ['code', 'explore'],
  open: { name: 'order', with: { size: 'bucket', cups: -2.5 } },
  goals: [
    {
      id: 'size',
      kind: 'probe',
      steps: [
        { call: 'order', with: { size: 'vat', cups: 1 }, outcome: 'tool-error' },
        { call: 'order', with: { size: 'small', cups: 1 } },
        { call: 'order', with: { size: 'large', cups: 1 } },
      ],
    },
    {
      id: 'cups',
      kind: 'probe',
      steps: [
        { call: 'order', with: { size: 'small', cups: 0 }, outcome: 'tool-error' },
        { call: 'order', with: { size: 'small', cups: 1.5 }, outcome: 'tool-error' },
        { call: 'order', with: { size: 'small', cups: 7 }, outcome: 'tool-error' },
        { call: 'order', with: { size: 'small', cups: 6 } },
      ],
    },
    {
      id: 'default',
      kind: 'probe',
      steps: [{ call: 'order', with: { size: 'large' }, expect: { text: { $number: 1 } } }],
    },
    {
      id: 'wire',
      kind: 'select',
      event: { role: 'result', method: 'tools/list', raw: { $contains: 'large' } },
    },
  ],
} satisfies LessonSource;
