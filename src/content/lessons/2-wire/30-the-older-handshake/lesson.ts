import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/basic/versioning',
  uses: ['starter'],
  panes: ['explore'],
  wire: { compare: true, meta: true },
  eraSwitch: true,
  open: { name: 'calculate', with: { expression: '6 * 7' } },
  goals: [
    {
      id: 'call',
      kind: 'trace',
      sees: [
        { role: 'result', method: 'initialize' },
        { role: 'result', method: 'tools/call' },
      ],
    },
    { id: 'third', kind: 'select', event: { method: 'notifications/initialized' } },
    { id: 'where', kind: 'choice', answer: 'once' },
  ],
  solve: [{ era: 'legacy' }, { use: 'tool', name: 'calculate', with: { expression: '6 * 7' } }],
} satisfies LessonSource;
