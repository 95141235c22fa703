import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://ts.sdk.modelcontextprotocol.io/v2/advanced/low-level-server',
  panes: ['code', 'explore'],
  open: { name: 'to_grams', with: { amount: 2 } },
  goals: [
    {
      id: 'call',
      kind: 'probe',
      steps: [
        { call: 'to_grams', with: { amount: 20 }, expect: { text: { $number: 567 } } },
        { call: 'to_ml', with: { amount: 5 }, expect: { text: { $number: 1183 } } },
      ],
    },
    {
      id: 'unknown',
      kind: 'probe',
      steps: [
        {
          call: 'to_parsecs',
          with: { amount: 1 },
          outcome: 'protocol-error',
          expect: { error: { code: -32602 } },
        },
      ],
    },
    {
      id: 'checked',
      kind: 'probe',
      steps: [{ call: 'to_ml', with: { amount: 'lots' }, outcome: 'tool-error' }],
    },
  ],
  solve: [{ use: 'tool', name: 'to_grams', with: { amount: 2 } }],
} satisfies LessonSource;
