import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://ts.sdk.modelcontextprotocol.io/v2/migration/upgrade-to-v2',
  panes: ['code', 'explore'],
  open: { name: 'greet', with: { name: 'Ada' } },
  goals: [
    {
      id: 'modern',
      kind: 'probe',
      steps: [
        {
          call: 'greet',
          with: { name: 'Lin' },
          expect: { result: { resultType: 'complete' }, text: { $contains: 'Lin' } },
        },
      ],
    },
    {
      id: 'legacy',
      kind: 'probe',
      era: 'legacy',
      steps: [{ call: 'greet', with: { name: 'Noor' }, expect: { text: { $contains: 'Noor' } } }],
    },
    { id: 'wire', kind: 'select', event: { role: 'result', method: 'server/discover' } },
  ],
} satisfies LessonSource;
