import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/basic/transports/stdio',
  panes: ['code', 'explore'],
  open: { name: 'brew', with: { tea: 'sencha' } },
  goals: [
    {
      id: 'stray',
      kind: 'select',
      event: { kind: { $anyOf: ['mcp', 'stderr'] }, raw: { $contains: 'brewing', $lacks: 'jsonrpc' } },
    },
    {
      id: 'clean',
      kind: 'probe',
      steps: [
        { call: 'brew', with: { tea: 'assam' } },
        { never: { role: 'invalid' }, sees: [{ kind: 'stderr', raw: { $contains: 'assam' } }] },
      ],
    },
    { id: 'hang', kind: 'choice', answer: 'waiting' },
  ],
  solve: [{ use: 'tool', name: 'brew', with: { tea: 'sencha' } }],
} satisfies LessonSource;
