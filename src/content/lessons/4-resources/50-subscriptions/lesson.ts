import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/basic/patterns/subscriptions',
  panes: ['code', 'explore'],
  open: { use: 'resource', name: 'tea://orders' },
  goals: [
    {
      id: 'notify',
      kind: 'probe',
      steps: [
        { watch: 'tea://orders' },
        { call: 'order' },
        { sees: [{ method: 'notifications/resources/updated', body: { params: { uri: 'tea://orders' } } }] },
      ],
    },
    { id: 'live', kind: 'trace', sees: [{ method: 'notifications/resources/updated' }] },
    { id: 'list', kind: 'trace', sees: [{ method: 'notifications/tools/list_changed' }] },
    { id: 'holds', kind: 'choice', answer: 'uri' },
  ],
  solve: [{ watch: 'tea://orders' }, { use: 'tool', name: 'order' }, { use: 'tool', name: 'close_shop' }],
} satisfies LessonSource;
