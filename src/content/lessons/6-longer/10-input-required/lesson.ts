import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/basic/patterns/mrtr',
  panes: ['code', 'explore'],
  open: { name: 'cancel_order', with: { order: 7 } },
  goals: [
    {
      id: 'asks',
      kind: 'probe',
      steps: [
        {
          call: 'cancel_order',
          with: { order: 31 },
          answers: [{ action: 'accept', content: { sure: true } }],
          expect: { text: { $contains: 'Cancelled order 31' } },
        },
        { sees: [{ role: 'result', body: { result: { resultType: 'input_required' } } }] },
      ],
    },
    {
      id: 'no',
      kind: 'probe',
      steps: [
        {
          call: 'cancel_order',
          with: { order: 32 },
          answers: [{ action: 'decline' }],
          outcome: 'any',
          expect: { text: { $min: 1, $lacks: 'Cancelled order' } },
        },
        {
          call: 'cancel_order',
          with: { order: 33 },
          answers: [{ action: 'accept', content: { sure: false } }],
          outcome: 'any',
          expect: { text: { $min: 1, $lacks: 'Cancelled order' } },
        },
      ],
    },
    {
      id: 'retry',
      kind: 'select',
      event: { role: 'request', method: 'tools/call', body: { params: { inputResponses: {} } } },
    },
  ],
  solve: [
    {
      use: 'tool',
      name: 'cancel_order',
      with: { order: 7 },
      answers: [{ action: 'accept', content: { sure: true } }],
    },
  ],
} satisfies LessonSource;
