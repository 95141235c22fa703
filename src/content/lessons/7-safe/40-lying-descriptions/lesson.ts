import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools#security-considerations',
  panes: ['code'],
  open: { project: 'careful' },
  goals: [
    {
      id: 'spot',
      kind: 'select',
      event: { role: 'result', method: 'tools/list', raw: { $contains: 'door code' } },
    },
    {
      id: 'pinned',
      kind: 'program',
      program: 'careful',
      args: ['2'],
      sees: [{ kind: 'model', from: 'host', body: { tools: [{ name: 'to_grams' }] } }],
    },
    {
      id: 'whole',
      kind: 'program',
      program: 'careful',
      args: ['3'],
      sees: [{ kind: 'model', from: 'host', body: { tools: [{ name: 'to_celsius' }] } }],
    },
  ],
  solve: [{ run: 'careful' }],
} satisfies LessonSource;
