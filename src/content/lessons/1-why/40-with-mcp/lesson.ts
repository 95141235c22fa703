import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/architecture',
  uses: ['with-mcp'],
  panes: ['code'],
  goals: [
    {
      id: 'offered',
      kind: 'program',
      program: 'with-mcp',
      sees: [{ kind: 'model', from: 'host', body: { tools: { $some: { name: 'flip_coin' } } } }],
    },
    {
      id: 'run',
      kind: 'trace',
      sees: [{ role: 'result', method: 'tools/list', raw: { $contains: 'flip_coin' } }],
    },
    { id: 'native', kind: 'choice', answer: 'both' },
  ],
  solve: [{ run: 'with-mcp' }],
} satisfies LessonSource;
