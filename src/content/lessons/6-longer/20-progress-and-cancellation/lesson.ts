import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/basic/patterns/progress',
  panes: ['code', 'explore'],
  open: { name: 'print_labels', with: { count: 40 } },
  goals: [
    {
      id: 'progress',
      kind: 'probe',
      steps: [
        { call: 'print_labels', with: { count: 2 }, progress: 'follow' },
        {
          sees: [
            { method: 'notifications/progress', body: { params: { total: 2 } } },
            { method: 'notifications/progress', body: { params: { progress: { $min: 1 } } } },
          ],
        },
        { call: 'print_labels', with: { count: 1 } },
        { never: { method: 'notifications/progress' } },
      ],
    },
    {
      id: 'stops',
      kind: 'probe',
      steps: [
        { call: 'print_labels', with: { count: 30 }, progress: 'cancel' },
        { waitMs: 550 },
        { never: { kind: 'stderr', raw: 'label 5' } },
      ],
    },
    {
      id: 'cancel',
      kind: 'trace',
      sees: [{ method: 'notifications/progress' }, { method: 'notifications/cancelled' }],
    },
  ],
  solve: [{ use: 'tool', name: 'print_labels', with: { count: 40 }, cancel: true }],
} satisfies LessonSource;
