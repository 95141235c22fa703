import type { LessonSource } from '@/course/lesson';

export default {
  spec: 'https://modelcontextprotocol.io/specification/2026-07-28/server/tools',
  uses: ['starter'],
  panes: ['chat'],
  goals: [
    {
      id: 'ask',
      kind: 'trace',
      sees: [
        { kind: 'mcp', role: 'result', method: 'tools/call', name: 'calculate' },
        { kind: 'model', from: 'model' },
      ],
    },
    { id: 'find', kind: 'select', event: { kind: 'mcp', role: 'request', method: 'tools/call' } },
    { id: 'who', kind: 'choice', answer: 'host' },
  ],
  solve: [{ ask: { en: 'What is sqrt(144) + 10^2?', zh: 'sqrt(144) + 10^2 等于多少？' } }],
} satisfies LessonSource;
