import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools#tool-names',
  panes: ['code'],
  open: { project: 'brewer' },
  goals: [
    {
      id: 'fixed',
      kind: 'program',
      program: 'brewer',
      args: ['Brew, then pour'],
      sees: [
        { kind: 'model', from: 'host', body: { tools: { $every: { name: { $lacks: '.' } } } } },
        { role: 'result', method: 'tools/call', name: 'tea.brew' },
        { role: 'result', method: 'tools/call', name: 'tea.pour_out' },
      ],
    },
  ],
  solve: [{ run: 'brewer' }],
} satisfies LessonSource;
